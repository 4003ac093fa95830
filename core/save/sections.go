package save

import (
	"encoding/binary"
	"errors"
)

// lengthSize is how many bytes the length of a section takes.
const lengthSize = 4

var errCorrupt = errors.New("the stored bytes are corrupt")

// joinSections returns one byte for the format, and then each section after its length.
func joinSections(sections ...[]byte) []byte {
	size := 1
	for _, section := range sections {
		size += lengthSize + len(section)
	}
	data := append(make([]byte, 0, size), Format)
	for _, section := range sections {
		data = append(binary.BigEndian.AppendUint32(data, uint32(len(section))), section...)
	}
	return data
}

// splitSections reads what joinSections wrote. The sections share the data's memory.
func splitSections(data []byte, sections ...*[]byte) error {
	if err := checkFormat(data); err != nil {
		return err
	}
	rest := data[1:]
	for _, section := range sections {
		if len(rest) < lengthSize || int64(binary.BigEndian.Uint32(rest)) > int64(len(rest)-lengthSize) {
			return errCorrupt
		}
		end := lengthSize + int(binary.BigEndian.Uint32(rest))
		*section, rest = rest[lengthSize:end], rest[end:]
	}
	if len(rest) > 0 {
		return errCorrupt
	}
	return nil
}
