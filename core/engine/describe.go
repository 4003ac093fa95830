package engine

import "github.com/daymarch/daymarch/core/store"

// CampaignName decodes a campaign's record and returns its name, or why it cannot be read.
func CampaignName(record store.Record) (string, error) {
	c, _, err := decodeCampaign(record.State)
	if err != nil {
		return "", err
	}
	return c.Name, nil
}
