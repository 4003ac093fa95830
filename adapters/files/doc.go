// Package files reads what GMs and players bring from other tools: wandering tables, character sheets, hex maps and
// their keys. It detects a file's format from its content, never from its name, and fetches nothing. Each reader
// returns notes that name whatever it left out or guessed. Its errors are sentences for the person who sent the file.
package files
