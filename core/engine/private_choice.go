package engine

import (
	"hash/crc32"
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/save"
)

// Each campaign holds the time at which a person last chose it for their private chat, so one
// that cannot be read may be their latest choice. It is known not to be only if they have chosen
// another since it last changed. Such a choice is therefore stored with a checksum of each
// campaign that was unreadable then, in a part of the chosen campaign.

func choicePart(who campaign.PersonID) string { return "chosen-over/" + strconv.Itoa(int(who)) }

func checksums(unreadable []*UnreadableError) (sums []string) {
	for _, u := range unreadable {
		sums = append(sums, string(u.ID)+"/"+strconv.FormatUint(uint64(crc32.ChecksumIEEE(u.state)), 16))
	}
	return sums
}

// confirmChoice refuses a private command that may be meant for a campaign that cannot be read.
func (r *commandRun) confirmChoice(request command.Request, chosen *loaded, unreadable []*UnreadableError) error {
	if len(unreadable) == 0 || request.Command.Access == command.Anywhere {
		return nil
	}
	part, sums := choicePart(chosen.personOf(r.in.From.ID)), checksums(unreadable)
	if request.NamesCampaign() {
		if request.IsUse() {
			save.Put(chosen.parts, part, &sums)
		}
		return nil
	}
	stored, err := chosen.parts.Read(part)
	if err != nil {
		return err
	}
	var chosenOver []string
	if err := save.Decode(stored, &chosenOver); err == nil && len(difference(sums, chosenOver)) == 0 {
		return nil
	}
	r.engine.logUnreadable(unreadable[0])
	return refusal.New("I can't read one of your campaigns, and this chat may be for that one, so I have changed " +
		"nothing. Please tell whoever hosts me. Meanwhile you can choose another by name.").
		Try(action.UseNamed(chosen.campaign.Name))
}
