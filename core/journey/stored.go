package journey

import (
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/daymarch/daymarch/core/rules"
)

// changeKind is the name under which a type of change is stored.
type changeKind struct{ name string }

// ChangeKinds makes an empty change of each stored name.
var ChangeKinds = map[string]func() Change{}

// register lets a type of change be read back. A change needs the kind that this returns, so none can be left out.
func register[T any, P interface {
	*T
	Change
}](name string) changeKind {
	ChangeKinds[name] = func() Change { return P(new(T)) }
	return changeKind{name}
}

type storedEdit[C any] struct {
	Kind   string `json:"kind"`
	Change C      `json:"change"`
	Late   bool   `json:"late,omitzero"`
	Secret bool   `json:"secret,omitzero"`
}

// MarshalJSONTo stores the change with the name of its kind.
func (e Edit) MarshalJSONTo(enc *jsontext.Encoder) error {
	return json.MarshalEncode(enc, storedEdit[Change]{e.Change.kind().name, e.Change, e.Late, e.Secret})
}

// UnmarshalJSONFrom reads what MarshalJSONTo wrote.
func (e *Edit) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	var stored storedEdit[jsontext.Value]
	if err := json.UnmarshalDecode(dec, &stored); err != nil {
		return err
	}
	empty, known := ChangeKinds[stored.Kind]
	if !known {
		return fmt.Errorf("%.40q is not a kind of change", stored.Kind)
	}
	*e = Edit{Change: empty(), Late: stored.Late, Secret: stored.Secret}
	return json.Unmarshal(stored.Change, e.Change, dec.Options())
}

//revive:disable:exported Enumerations are stored by name, through encoding.TextAppender and TextUnmarshaler.

func (o Op) AppendText(b []byte) ([]byte, error) { return rules.AppendName(b, o) }
func (o *Op) UnmarshalText(text []byte) error    { return rules.ReadName(o, text) }

func (r Resolution) AppendText(b []byte) ([]byte, error) { return rules.AppendName(b, r) }
func (r *Resolution) UnmarshalText(text []byte) error    { return rules.ReadName(r, text) }

func (s RouteStatus) AppendText(b []byte) ([]byte, error) { return rules.AppendName(b, s) }
func (s *RouteStatus) UnmarshalText(text []byte) error    { return rules.ReadName(s, text) }

func (b Barrier) AppendText(text []byte) ([]byte, error) { return rules.AppendName(text, b) }
func (b *Barrier) UnmarshalText(text []byte) error       { return rules.ReadName(b, text) }
