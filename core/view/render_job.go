package view

import (
	"errors"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/phrase"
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
	Map       *picture.Map       `json:"map,omitzero"`
	Chronicle *picture.Chronicle `json:"chronicle,omitzero"`
	Forecast  *ForecastJob       `json:"forecast,omitzero"`
	// Unasked pictures notify nobody.
	Unasked bool `json:"unasked,omitzero"`
}

// addJob has a message rendered and sent after the turn's other messages.
func (r *Renderer) addJob(to chat.Address, job Job) {
	apology := new(page).line("I could not make that just now. Please ask again.").message()
	apology.Silent = job.Unasked
	r.jobs = append(r.jobs, Post{To: to, Message: apology, SecretOf: r.secretOf(to), Job: &job})
}

// Render makes the job's message.
func (j *Job) Render(painter Painter) (chat.Message, error) {
	var p page
	var err error
	switch {
	case j.Map != nil:
		p.line(phrase.Join(" · ", j.Map.Title, j.Map.Subtitle)).file = &chat.File{Name: "map.png", Picture: true}
		p.file.Data, err = painter.Map(*j.Map)
	case j.Chronicle != nil:
		p.linef("The chronicle of %s. Open it in any browser.",
			j.Chronicle.Title).file = &chat.File{Name: "chronicle.html"}
		p.file.Data, err = painter.Chronicle(*j.Chronicle)
	case j.Forecast != nil:
		p.file = &chat.File{Name: "forecast.png", Picture: true}
		p.file.Data, err = painter.Forecast(j.Forecast.sample(&p))
	default:
		err = errors.New("the job is empty")
	}
	message := p.message()
	message.Silent = j.Unasked
	return message, err
}
