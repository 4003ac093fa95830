package campaign

import (
	"time"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/refusal"
)

// MaxWaitingTables is the most tables of one file that a GM is offered.
const MaxWaitingTables = 200

const tableOfferLasts = 24 * time.Hour

// TableOffer says whether there are [WaitingTables].
type TableOffer struct {
	// Serial counts the offers, so that the button of an earlier one can be refused.
	Serial int `json:"serial"`
	// Until is zero if no tables are waiting.
	Until Instant `json:"until,omitzero"`
}

// WaitingTables are the tables of a GM's file, kept until the GM has chosen among them.
type WaitingTables struct {
	// Name is what the GM wants the chosen table to be called, if they said.
	Name string `json:"name,omitzero"`
	// Tables each have the name that they would otherwise get.
	Tables []bestiary.Imported `json:"tables"`
}

// OfferTables keeps a file's tables for a day, in place of any that were waiting.
func (t *Turn) OfferTables(tables *WaitingTables) {
	offer := &t.Campaign.TableOffer
	offer.Serial, offer.Until = offer.Serial+1, t.Now.Add(tableOfferLasts)
	t.Parts.PutWaitingTables(tables)
}

// OfferedTables returns the tables of an offer, if that is still open.
func (t *Turn) OfferedTables(serial int) (*WaitingTables, error) {
	if offer := t.Campaign.TableOffer; offer.Serial != serial || offer.Until == 0 || t.Now > offer.Until {
		return nil, refusal.New("That file's tables are no longer waiting. Send it again.").Try(action.Tables)
	}
	return t.Parts.WaitingTables()
}

// WithdrawTableOffer deletes any tables that are waiting.
func (t *Turn) WithdrawTableOffer() {
	if t.Campaign.TableOffer.Until != 0 {
		t.Campaign.TableOffer.Until = 0
		t.Parts.PutWaitingTables(nil)
	}
}
