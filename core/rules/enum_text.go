package rules

// Each enumeration that is stored is stored by name, so its values may be reordered but not renamed.

//revive:disable:exported The methods are those of encoding.TextAppender and encoding.TextUnmarshaler.

func (c Climate) AppendText(b []byte) ([]byte, error) { return AppendName(b, c) }
func (c *Climate) UnmarshalText(text []byte) error    { return ReadName(c, text) }

func (c Conveyance) AppendText(b []byte) ([]byte, error) { return AppendName(b, c) }
func (c *Conveyance) UnmarshalText(text []byte) error    { return ReadName(c, text) }

func (c Cover) AppendText(b []byte) ([]byte, error) { return AppendName(b, c) }
func (c *Cover) UnmarshalText(text []byte) error    { return ReadName(c, text) }

func (g Going) AppendText(b []byte) ([]byte, error) { return AppendName(b, g) }
func (g *Going) UnmarshalText(text []byte) error    { return ReadName(g, text) }

func (j Job) AppendText(b []byte) ([]byte, error) { return AppendName(b, j) }
func (j *Job) UnmarshalText(text []byte) error    { return ReadName(j, text) }

func (l Light) AppendText(b []byte) ([]byte, error) { return AppendName(b, l) }
func (l *Light) UnmarshalText(text []byte) error    { return ReadName(l, text) }

func (m Mode) AppendText(b []byte) ([]byte, error) { return AppendName(b, m) }
func (m *Mode) UnmarshalText(text []byte) error    { return ReadName(m, text) }

func (o Obscurity) AppendText(b []byte) ([]byte, error) { return AppendName(b, o) }
func (o *Obscurity) UnmarshalText(text []byte) error    { return ReadName(o, text) }

func (p Pace) AppendText(b []byte) ([]byte, error) { return AppendName(b, p) }
func (p *Pace) UnmarshalText(text []byte) error    { return ReadName(p, text) }

func (s Portion) AppendText(b []byte) ([]byte, error) { return AppendName(b, s) }
func (s *Portion) UnmarshalText(text []byte) error    { return ReadName(s, text) }

func (r Rank) AppendText(b []byte) ([]byte, error) { return AppendName(b, r) }
func (r *Rank) UnmarshalText(text []byte) error    { return ReadName(r, text) }

func (r Resting) AppendText(b []byte) ([]byte, error) { return AppendName(b, r) }
func (r *Resting) UnmarshalText(text []byte) error    { return ReadName(r, text) }

func (k RollKind) AppendText(b []byte) ([]byte, error) { return AppendName(b, k) }
func (k *RollKind) UnmarshalText(text []byte) error    { return ReadName(k, text) }

func (k StopKind) AppendText(b []byte) ([]byte, error) { return AppendName(b, k) }
func (k *StopKind) UnmarshalText(text []byte) error    { return ReadName(k, text) }

func (t Terrain) AppendText(b []byte) ([]byte, error) { return AppendName(b, t) }
func (t *Terrain) UnmarshalText(text []byte) error    { return ReadName(t, text) }

func (v Verdict) AppendText(b []byte) ([]byte, error) { return AppendName(b, v) }
func (v *Verdict) UnmarshalText(text []byte) error    { return ReadName(v, text) }

func (w Weather) AppendText(b []byte) ([]byte, error) { return AppendName(b, w) }
func (w *Weather) UnmarshalText(text []byte) error    { return ReadName(w, text) }

func (e Edition) AppendText(b []byte) ([]byte, error) { return AppendName(b, e) }
func (e *Edition) UnmarshalText(text []byte) error    { return ReadName(e, text) }

func (f Feature) AppendText(b []byte) ([]byte, error) { return AppendName(b, f) }
func (f *Feature) UnmarshalText(text []byte) error    { return ReadName(f, text) }

func (t TimeOfDay) AppendText(b []byte) ([]byte, error) { return AppendName(b, t) }
func (t *TimeOfDay) UnmarshalText(text []byte) error    { return ReadName(t, text) }
