package storetest

import "reflect"

// UnsetFields lists the fields of a value, at any depth, that are zero. A snapshot of a stored form
// uses it to show that its sample has every field, so that a new field cannot go unnoticed.
func UnsetFields(v reflect.Value) (unset []string) {
	switch v.Kind() {
	case reflect.Pointer:
		return UnsetFields(v.Elem())
	case reflect.Slice:
		if v.Len() > 0 {
			return UnsetFields(v.Index(0))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).IsZero() {
				unset = append(unset, v.Type().Name()+"."+v.Type().Field(i).Name)
			}
			unset = append(unset, UnsetFields(v.Field(i))...)
		}
	default:
	}
	return unset
}
