package scheduler_test

import (
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

func TestAJobIsRenderedOnceHoweverOftenItIsSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var renders atomic.Int64
		s, p := onFile(t), &fakePlatform{answer: resultOnce("map", chat.Retry{})}
		p.render = func([]byte) (chat.Message, error) {
			renders.Add(1)
			time.Sleep(time.Minute) // longer than a lease
			return say("map"), nil
		}
		post(t, s, job("#a"))
		background(t, p.courier(s).Run)
		equal(t, p.runFor(t, s, 5*time.Minute), []string{"#a map"})
		equal(t, renders.Load(), 1)
	})
}

func TestJobsHoldUpNoOtherChatAndOutliveAShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const chats = 300
		s, p := onFile(t), &fakePlatform{render: func([]byte) (chat.Message, error) {
			time.Sleep(2 * time.Second)
			return say("map"), nil
		}}
		for i := range chats {
			post(t, s, job("#"+strconv.Itoa(i)))
		}
		post(t, s, plain("#free", "hello")...)
		equal(t, p.runFor(t, s, time.Second), []string{"#free hello"})
		equal(t, strings.Count(strings.Join(p.runFor(t, s, 15*time.Minute), ""), "map"), chats)
	})
}
