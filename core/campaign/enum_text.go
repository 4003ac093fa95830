package campaign

import "github.com/daymarch/daymarch/core/rules"

//revive:disable:exported Enumerations are stored by name, through encoding.TextAppender and TextUnmarshaler.

func (k EntryKind) AppendText(b []byte) ([]byte, error) { return rules.AppendName(b, k) }
func (k *EntryKind) UnmarshalText(text []byte) error    { return rules.ReadName(k, text) }

func (r PauseReason) AppendText(b []byte) ([]byte, error) { return rules.AppendName(b, r) }
func (r *PauseReason) UnmarshalText(text []byte) error    { return rules.ReadName(r, text) }
