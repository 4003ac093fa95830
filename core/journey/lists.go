package journey

import "slices"

// MoveToEnd returns a copy of a list with an item last, and nowhere else.
func MoveToEnd[T comparable](list []T, item T) []T {
	return append(slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == item }), item)
}

// latest returns the end of a list, with at most so many items.
func latest[T any](list []T, most int) []T { return list[max(0, len(list)-most):] }
