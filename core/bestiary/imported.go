package bestiary

// Imported is one of the tables in a GM's file.
type Imported struct {
	// Heading tells it from the file's other tables.
	Heading string `json:"heading"`
	// Terrain is the name of the terrain that the heading speaks of, if it speaks of one.
	Terrain string `json:"terrain,omitzero"`
	// Table is nil if the table cannot be read, and Problem then says why, in a sentence for the GM.
	Table   *Table `json:"table,omitzero"`
	Problem string `json:"problem,omitzero"`
	// Notes name whatever was left out or guessed.
	Notes []string `json:"notes,omitempty"`
}
