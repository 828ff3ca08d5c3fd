package world

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"hash/crc64"
	"io"
	"reflect"

	"altair/data"
)

// Checksum sums a whole encoded state.
type Checksum uint64

func (c Checksum) String() string { return fmt.Sprintf("%016x", uint64(c)) }

var crcTable = crc64.MakeTable(crc64.ECMA)

func (s *State) Checksum() Checksum {
	sum := crc64.New(crcTable)
	s.encode(sum)
	return Checksum(sum.Sum64())
}

// Snapshot is the state as it is sent: encoded and compressed.
func (s *State) Snapshot() []byte {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // fails only on a bad level
	s.encode(packer)
	packer.Close()
	return packed.Bytes()
}

// encode goes by reflection, so that a new field cannot be forgotten. Its writers never fail.
func (s *State) encode(to io.Writer) {
	for _, part := range reflect.ValueOf(s).Elem().Fields() {
		if part.Kind() == reflect.Slice {
			mustWrite(to, reflect.ValueOf(uint32(part.Len())))
		}
		mustWrite(to, part)
	}
}

func mustWrite(to io.Writer, part reflect.Value) {
	if err := binary.Write(to, binary.LittleEndian, part.Interface()); err != nil {
		panic(err) // the state holds a type of no stated width
	}
}

// Restore makes a world from a snapshot, which it does not trust.
func Restore(rules *data.Rules, snapshot []byte) (*World, error) {
	w := New(rules, Settings{})
	from := flate.NewReader(bytes.NewReader(snapshot))
	for field, part := range reflect.ValueOf(&w.State).Elem().Fields() {
		if err := readPart(from, part); err != nil {
			return nil, fmt.Errorf("snapshot: %s: %w", field.Name, err)
		}
	}
	if err := w.check(); err != nil {
		return nil, fmt.Errorf("snapshot: %w", err)
	}
	return w, nil
}

func readPart(from io.Reader, part reflect.Value) error {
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
	part.SetLen(int(count))
	return binary.Read(from, binary.LittleEndian, part.Interface())
}
