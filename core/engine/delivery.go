package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// jobOptions make a job read back as it was written. An unknown field is an error, since
// leaving it out would draw a wrong picture.
var jobOptions = json.JoinOptions(
	json.FormatNilSliceAsNull(true), json.FormatNilMapAsNull(true), json.Deterministic(true),
	json.RejectUnknownMembers(true), jsontext.AllowInvalidUTF8(true),
)

// encodePost returns a post as the outbox stores it.
func encodePost(post *view.Post) ([]byte, error) {
	envelope := chat.Envelope{Message: post.Message, Quotes: post.Quotes, SecretOf: post.SecretOf}
	if post.Job != nil {
		job, err := json.Marshal(post.Job, jobOptions)
		if err != nil {
			return nil, err
		}
		envelope.Job = job
	}
	return envelope.Encode()
}

// Render makes the message that a [chat.Envelope]'s job describes. It may take a processor for a second.
func (e *Engine) Render(encoded []byte) (message chat.Message, err error) {
	defer recoverTo(&err)
	var job view.Job
	if err := json.Unmarshal(encoded, &job, jobOptions); err != nil {
		return message, fmt.Errorf("reading a job: %w", err)
	}
	return job.Render(e.config.Painter)
}

// MayRead reports whether a person may now have a message that was written for their private chat.
// After an error it is worth asking again.
func (e *Engine) MayRead(ctx context.Context, who chat.UserID, envelope *chat.Envelope) (may bool, err error) {
	defer recoverTo(&err)
	switch {
	case envelope.SecrecyUnknown:
		may, err = e.mayReadFormat1(ctx, who, envelope.Message)
	case envelope.SecretOf != "":
		may, err = e.isGMOf(ctx, store.ID(envelope.SecretOf), who)
	default:
		may = true
	}
	if errors.Is(err, store.ErrDamaged) {
		e.config.Log.Error("a campaign cannot be read, so its secrets are withheld", "error", err)
		return false, nil
	}
	return may, err
}

func (e *Engine) isGMOf(ctx context.Context, id store.ID, who chat.UserID) (bool, error) {
	record, err := e.Store.Load(ctx, id)
	if err != nil || record.Version == 0 {
		return false, err
	}
	c, err := e.decodeForDelivery(record)
	return c != nil && c.IsGM(c.Find(string(who))), err
}

// mayReadFormat1 judges a message that does not say whether it is a secret, or whose. In format 1,
// a private message about a campaign is either a picture or headed by the campaign's name in italics.
// Its reader must be a GM of each of their campaigns that it could be about.
func (e *Engine) mayReadFormat1(ctx context.Context, who chat.UserID, m chat.Message) (bool, error) {
	headed := len(m.Text) > 0 && m.Text[0].Style == chat.Italic
	if !headed && (m.File == nil || !m.File.Picture) {
		return true, nil
	}
	records, err := e.Store.Find(ctx, personKey(who))
	if err != nil {
		return false, err
	}
	may := false
	for _, record := range records {
		c, err := e.decodeForDelivery(record)
		switch {
		case err != nil:
			return false, err
		case c == nil || headed && c.Name != m.Text[0].Text:
		case !c.IsGM(c.Find(string(who))):
			return false, nil
		default:
			may = true
		}
	}
	return may, nil
}

// decodeForDelivery returns nil for a damaged campaign, so that its secrets do not block a person's
// other messages. One stored by a later release is an error, as a replica of that release can read it.
func (e *Engine) decodeForDelivery(record store.Record) (*campaign.Campaign, error) {
	c, _, err := save.DecodeState(record.State, nil)
	if errors.Is(err, save.ErrNewer) {
		return nil, err
	}
	if err != nil {
		e.config.Log.Error("a campaign cannot be read, so its secrets are withheld",
			"campaign", record.ID, "error", err)
		return nil, nil
	}
	return c, nil
}
