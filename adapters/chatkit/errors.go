package chatkit

import (
	"errors"

	"github.com/daymarch/daymarch/core/chat"
)

// TokenError means that a token is missing, wrong or withdrawn.
type TokenError struct{ Problem, Remedy string }

func (e TokenError) Error() string { return e.Problem + ". " + e.Remedy }

// SettingError means that a setting other than a token is wrong.
type SettingError string

func (e SettingError) Error() string { return string(e) }

// IsTokenError reports whether err is or wraps a [TokenError].
func IsTokenError(err error) bool {
	_, is := errors.AsType[TokenError](err)
	return is
}

// IsMisconfigured reports whether err lasts until someone mends a token or a setting.
func IsMisconfigured(err error) bool {
	_, is := errors.AsType[SettingError](err)
	return is || IsTokenError(err)
}

// CallFinding reports how a call to a platform went. urlVariable is the setting that has the platform's address.
func CallFinding(subject, urlVariable string, err error) chat.Finding {
	finding := chat.Finding{Subject: subject}
	if wrong, ok := errors.AsType[TokenError](err); ok {
		finding.Problem, finding.Remedy = wrong.Problem+".", wrong.Remedy+"."
	} else if err != nil {
		finding.Problem, finding.Remedy = err.Error(), "Check the network and "+urlVariable+", then try again."
	}
	return finding
}

// WithoutFile is the result of a message whose text was sent alone, because its file was refused with cause.
// A receipt says that the file arrived, and a campaign may then be deleted, so such a message counts as rejected.
func WithoutFile(m chat.Message, textResult chat.Result, cause error) chat.Result {
	if _, sent := textResult.(chat.Sent); sent && m.Receipt != "" {
		return chat.Rejected{Cause: cause}
	}
	return textResult
}

// ErrPlatformDown marks a handler's error that came from asking the platform something while it was failing.
var ErrPlatformDown = errors.New("the platform is not answering")

// IsOutage reports whether an input failed because of the store or the platform, and so may succeed later.
func IsOutage(err error) bool {
	return errors.Is(err, chat.ErrUnavailable) || errors.Is(err, ErrPlatformDown)
}
