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

// ErrPlatformDown marks a handler's error that came from asking the platform something while it was failing.
var ErrPlatformDown = errors.New("the platform is not answering")

// IsOutage reports whether an input failed because of the store or the platform, and so may succeed later.
func IsOutage(err error) bool {
	return errors.Is(err, chat.ErrUnavailable) || errors.Is(err, ErrPlatformDown)
}
