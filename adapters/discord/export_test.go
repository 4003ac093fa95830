package discord

import "time"

// ShortWaits lets a new session start at once, and sets the hold on input and the time for resuming.
func ShortWaits(hold, resumeFor time.Duration) func(*Config) {
	return func(c *Config) { c.timing = timing{hold: hold, resumeFor: resumeFor} }
}

// RealWaits undoes [ShortWaits].
func RealWaits(c *Config) { c.timing = defaultTiming }

var IdentifyWait = identifyWait
