package save

import (
	"cmp"
	"strings"
)

// A migration rewrites a JSON value, decoded as maps, slices, strings and numbers, into a later format.
// It leaves alone a value that is not what it expects, so that decoding it then reports the damage.
type migration func(value any) any

// object is a JSON object as a migration sees it.
type object = map[string]any

// shape says how the members of an object change, by their old names. Members that it does not name stay as they are.
type shape map[string]member

// member is a member's new name, if it has one, and the migration of its value, if it has one.
type member struct {
	name  string
	value migration
}

func renamed(name string) member { return member{name: name} }

func changed(value migration) member { return member{value: value} }

func (s shape) migrate(value any) any {
	old, ok := value.(object)
	if !ok {
		return value
	}
	migrated := make(object, len(old))
	for name, value := range old {
		if m := s[name]; m.value != nil {
			value = m.value(value)
		}
		migrated[cmp.Or(s[name].name, name)] = value
	}
	return migrated
}

// then migrates an object by its shape, and then makes further changes to it in place.
func (s shape) then(change func(object)) migration {
	return func(value any) any {
		migrated := s.migrate(value)
		if o, ok := migrated.(object); ok {
			change(o)
		}
		return migrated
	}
}

// each migrates the items of a list.
func each(item migration) migration {
	return func(value any) any {
		items, _ := value.([]any)
		for i := range items {
			items[i] = item(items[i])
		}
		return value
	}
}

// enumeration turns a number into the name at that place.
func enumeration(names ...string) migration {
	return func(value any) any {
		if n, ok := value.(float64); ok && 0 <= n && n < float64(len(names)) {
			return names[int(n)]
		}
		return value
	}
}

// set turns a number into the names at the places of its bits, parted by commas.
func set(names ...string) migration {
	return func(value any) any { return strings.Join(namesOfBits(value, names), ",") }
}

func namesOfBits(value any, names []string) []string {
	var found []string
	for i, name := range names {
		if whole(value)&(1<<i) != 0 {
			found = append(found, name)
		}
	}
	return found
}

// whole is a number's value, or 0 for anything else.
func whole(value any) int64 {
	n, _ := value.(float64)
	return int64(n)
}

// take removes a member from an object, and returns its value.
func take(o object, name string) any {
	value := o[name]
	delete(o, name)
	return value
}
