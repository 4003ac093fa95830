// Package rules is the rulebook, as functions of sheets, legs and dice.
//
// A [TravelDay] is played in two steps, [TravelDay.March] and [TravelDay.Camp].
// Every ruleset shares them, and a [Ruleset] holds all that differs.
package rules
