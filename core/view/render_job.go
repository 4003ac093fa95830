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
}

// addJob has a message rendered and sent after the turn's other messages.
func (r *Renderer) addJob(to chat.Address, job Job) {
	apology := new(page).line("I could not make that just now. Please ask again.").message()
	r.jobs = append(r.jobs, Post{To: to, Message: apology, SecretOf: r.secretOf(to), Job: &job})
}

// Render makes the job's message.
func (j *Job) Render(painter Painter) (chat.Message, error) {
	var p page
	var err error
	switch {
	case j.Map != nil:
		p.line(phrase.Join(" · ", j.Map.Title, j.Map.Subtitle))
		p.file = &chat.File{Name: "map.png", Picture: true, AltText: describeMap(j.Map)}
		p.file.Data, err = painter.Map(*j.Map)
	case j.Chronicle != nil:
		p.linef("The chronicle of %s. Open it in any browser.",
			j.Chronicle.Title).file = &chat.File{Name: "chronicle.html"}
		p.file.Data, err = painter.Chronicle(*j.Chronicle)
	case j.Forecast != nil:
		p.file = &chat.File{Name: "forecast.png", Picture: true, AltText: forecastAltText}
		p.file.Data, err = painter.Forecast(j.Forecast.sample(&p))
	default:
		err = errors.New("the job is empty")
	}
	return p.message(), err
}

const forecastAltText = "A chart of the chance of having arrived by each day, with a line for each pace. " +
	"The message gives its figures."

// describeMap says in words what a map shows: its captions, and then its first few named places.
func describeMap(m *picture.Map) string {
	const most = 12
	var places phrase.List
	for _, mark := range m.Marks {
		places.AddIf(mark.Kind == picture.Party, "the party at "+mark.At.String())
	}
	for _, mark := range m.Marks {
		places.AddIf(mark.Label != "" && len(places) < most, phrase.Clip(mark.Label, 40)+" at "+mark.At.String())
	}
	told := phrase.List{phrase.Sentence("A hex map: " + phrase.Join(", ", m.Title, m.Subtitle))}
	told.AddIf(len(places) > 0, "It marks "+phrase.And(places)+".")
	return told.Paragraph()
}
