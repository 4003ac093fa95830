package scheduler_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

func TestAWithheldSecretIsNotJoinedToOthersAndGivesNoReceipt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{}
		p.mayRead = func(e *chat.Envelope) (bool, error) { return e.SecretOf != "lost", nil }
		file := chat.Message{Text: say("x").Text, Receipt: "r"}
		export := outboxMessage("@gm", chat.Envelope{Message: file, SecretOf: "lost"})
		post(t, s, secret("kept", "1"), secret("lost", "x"), secret("lost", "x"), secret("kept", "2"), export)
		equal(t, p.runFor(t, s, time.Second), []string{"@gm 1", "@gm 2"})
		equal(t, p.eventTexts(), nil)
	})
}

func TestASecretWaitsUntilItsReaderCanBeChecked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{}
		p.mayRead = func(*chat.Envelope) (bool, error) { return false, errors.New("down") }
		post(t, s, secret("a", "1"))
		equal(t, p.runFor(t, s, time.Hour), nil)
		p.mayRead = nil
		equal(t, p.runFor(t, s, 2*time.Minute), []string{"@gm 1"})
	})
}
