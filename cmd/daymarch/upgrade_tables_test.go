package main

import (
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/rules"
)

// useFormat1Tables replaces the built-in wandering tables with those that the recordings drew on, until the test
// ends. The tables are shared, so the test must not be parallel, though its subtests may be.
func useFormat1Tables(t *testing.T) {
	var old []bestiary.Table
	if err := json.Unmarshal(fixture(t, "tables.json.gz"), &old); err != nil {
		t.Fatal(err)
	}
	for i, terrain := range rules.Values[rules.Terrain]() {
		table := bestiary.Builtin(terrain)
		today := *table
		*table = old[i]
		t.Cleanup(func() { *table = today })
	}
}
