package view

import (
	"errors"
	"fmt"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/picture"
)

// Painter draws pictures and pages.
type Painter interface {
	Map(picture.Map) ([]byte, error)
	Forecast(picture.Forecast) ([]byte, error)
	Chronicle(picture.Chronicle) ([]byte, error)
}

// Job describes a message that is slow to render: one map, chronicle or forecast. It is
// stored with the turn that asked for it, and holds all that it needs of the game as it then was.
type Job struct {
	// Format is the [campaign.Format] in which the job was written.
	Format    int                `json:"format"`
	Map       *picture.Map       `json:"map,omitempty"`
	Chronicle *picture.Chronicle `json:"chronicle,omitempty"`
	Forecast  *ForecastJob       `json:"forecast,omitempty"`
}

// addJob has a message rendered and sent after the turn's other messages.
func (t *teller) addJob(to chat.Address, job Job) {
	job.Format = campaign.Format
	t.jobs = append(t.jobs, Post{To: to, Message: Apology(), SecretOf: t.secretOf(to), Job: &job})
}

// Render makes the job's message.
func (j *Job) Render(painter Painter) (chat.Message, error) {
	switch {
	case j.Format != campaign.Format:
		return chat.Message{}, fmt.Errorf("the job is in format %d", j.Format)
	case j.Map != nil:
		png, err := painter.Map(*j.Map)
		caption := joined(" · ", j.Map.Title, j.Map.Subtitle)
		return withFile(caption, chat.File{Name: "map.png", Picture: true, Data: png}), err
	case j.Chronicle != nil:
		html, err := painter.Chronicle(*j.Chronicle)
		caption := "The chronicle of " + j.Chronicle.Title + ". Open it in any browser."
		return withFile(caption, chat.File{Name: "chronicle.html", Data: html}), err
	case j.Forecast != nil:
		return j.Forecast.render(painter)
	}
	return chat.Message{}, errors.New("the job is empty")
}
