package names

import "testing"

func TestWhichNamesAreTheSameAndWhichOnlyLookIt(t *testing.T) {
	for _, c := range []struct {
		a, b        string
		same, alike bool
	}{
		{"Mira", "MIRA", true, true},
		{"Mira", "Mıra", true, true},
		{"Σίσυφος", "ΣΊΣΥΦΟΣ", true, true},
		{"Mira", "\u041cira", false, true},
		{"Kael", "K\u0430el", false, true},
		{"Kael", "KaeI", false, true},
		{"Kael", "Ｋａｅｌ", false, true},
		{"Kael", "Ka\u200del\ufe0f", false, true},
		{"Kael", "Kael\u3164", false, true},
		{"Kael", "Kale", false, false},
		{"Zoe", "Zoë", false, false},
		{"Мира", "Мила", false, false},
	} {
		if same, alike := Same(c.a, c.b), Alike(c.a, c.b); same != c.same || alike != c.alike {
			t.Errorf("%q and %q: same is %t and alike is %t", c.a, c.b, same, alike)
		}
	}
}
