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

func (s *State) Checksum() Checksum { return Checksum(crc64.Checksum(s.encode(), crcTable)) }

// Snapshot is the state as it is sent: encoded and compressed.
func (s *State) Snapshot() []byte {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // fails only on a bad level
	_, _ = packer.Write(s.encode())                                 // a buffer never fails
	packer.Close()
	return packed.Bytes()
}

func (s *State) encode() []byte {
	const header, perEntity = 8 << 10, 100 // enough that the buffer seldom grows
	size := header + perEntity*(len(s.Enemies)+len(s.Shots)+len(s.Hazards)+len(s.Pickups))
	return appendValue(make([]byte, 0, size), reflect.ValueOf(s).Elem())
}

// appendValue goes by reflection, so that a new field cannot be forgotten. It writes what
// binary.Write would, several times as fast, and a count before each slice.
func appendValue(to []byte, value reflect.Value) []byte {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() { //nolint:modernize // Fields would describe each field too, at several times the cost
			to = appendValue(to, value.Field(i))
		}
		return to
	case reflect.Slice:
		to = binary.LittleEndian.AppendUint32(to, uint32(value.Len()))
		fallthrough
	case reflect.Array:
		for i := range value.Len() {
			to = appendValue(to, value.Index(i))
		}
		return to
	case reflect.Bool:
		return append(to, Flag(value.Bool()))
	case reflect.Uint8:
		return append(to, uint8(value.Uint()))
	case reflect.Uint16:
		return binary.LittleEndian.AppendUint16(to, uint16(value.Uint()))
	case reflect.Uint32:
		return binary.LittleEndian.AppendUint32(to, uint32(value.Uint()))
	case reflect.Uint64:
		return binary.LittleEndian.AppendUint64(to, value.Uint())
	case reflect.Int32:
		return binary.LittleEndian.AppendUint32(to, uint32(value.Int()))
	case reflect.Int64:
		return binary.LittleEndian.AppendUint64(to, uint64(value.Int()))
	}
	panic("world: the state cannot hold a " + value.Type().String())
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
