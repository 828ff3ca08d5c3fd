package world

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"io"
	"reflect"

	"altair/data"
)

const countBytes = 4

// Snapshot is the state as it is sent. A slice goes by columns, the first byte of every item and
// then the second, because neighbours are alike field by field, and that compresses far better.
func (s *State) Snapshot() []byte {
	var compressed bytes.Buffer
	compressor, _ := flate.NewWriter(&compressed, flate.DefaultCompression) // fails only on a bad level
	for _, part := range reflect.ValueOf(s).Elem().Fields() {
		encoded := appendValue(nil, part)
		if part.Kind() == reflect.Slice {
			copy(encoded[countBytes:], transpose(encoded[countBytes:], part.Len()))
		}
		_, _ = compressor.Write(encoded) // a buffer never fails
	}
	compressor.Close()
	return compressed.Bytes()
}

// transpose turns a table of so many rows on its side.
func transpose(table []byte, rows int) []byte {
	transposed := make([]byte, len(table))
	for row := range rows {
		columns := len(table) / rows
		for column, cell := range table[row*columns:][:columns] {
			transposed[column*rows+row] = cell
		}
	}
	return transposed
}

// Restore makes a world from a snapshot, which it does not trust.
func Restore(rules *data.Rules, snapshot []byte) (*World, error) {
	w := New(rules, Settings{})
	from := flate.NewReader(bytes.NewReader(snapshot))
	for field, part := range reflect.ValueOf(&w.State).Elem().Fields() {
		if err := readStateField(from, part); err != nil {
			return nil, fmt.Errorf("snapshot: %s: %w", field.Name, err)
		}
	}
	if err := w.check(); err != nil {
		return nil, fmt.Errorf("snapshot: %w", err)
	}
	return w, nil
}

func readStateField(from io.Reader, part reflect.Value) error {
	if part.Kind() != reflect.Slice {
		return binary.Read(from, binary.LittleEndian, part.Addr().Interface())
	}
	var count uint32
	if err := binary.Read(from, binary.LittleEndian, &count); err != nil {
		return err
	}
	if count > uint32(part.Cap()) {
		return fmt.Errorf("%d is past the limit of %d", count, part.Cap())
	}
	if part.SetLen(int(count)); count == 0 {
		return nil
	}
	columns := make([]byte, binary.Size(part.Interface()))
	if _, err := io.ReadFull(from, columns); err != nil {
		return err
	}
	_, err := binary.Decode(transpose(columns, len(columns)/int(count)), binary.LittleEndian, part.Interface())
	return err
}
