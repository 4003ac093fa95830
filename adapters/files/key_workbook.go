package files

import (
	"errors"

	"github.com/daymarch/daymarch/core/hexmap"
)

// readKeyWorkbook reads the hexes of every sheet in a workbook.
func readKeyWorkbook(data []byte) (*keyReader, error) {
	sheets, err := readWorkbook(data)
	if err != nil {
		return nil, err
	}
	k := &keyReader{byHex: map[hexmap.Coord]*keyEntry{}}
	for _, sheet := range sheets {
		if s, ok := findKeySheet(sheet.rows); !ok || s.countHexes() == 0 {
			k.notes.notHexes.add("the sheet " + excerpt(sheet.name))
		} else if err := k.readSheet(sheet.rows); err != nil {
			return nil, err
		}
	}
	if len(k.entries) == 0 {
		return nil, errors.New("I found no hexes in that workbook. " + keyAdvice)
	}
	return k, nil
}
