package world

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"hash/crc64"
	"io"
	"reflect"
	"strings"

	"altair/data"
	"altair/data/fixed"
)

const countBytes = 4

// Snapshot encodes the state for sending. Each slice is a table with a row for each item, laid out to compress well.
func (s *State) Snapshot() []byte {
	var compressed bytes.Buffer
	compressor, _ := flate.NewWriter(&compressed, flate.DefaultCompression) // fails only on a bad level
	for _, part := range reflect.ValueOf(s).Elem().Fields() {
		encoded := appendValue(nil, part)
		if part.Kind() == reflect.Slice && part.Len() > 0 {
			encoded = append(encoded[:countBytes], packTable(encoded[countBytes:], part.Len())...)
		}
		_, _ = compressor.Write(encoded) // a buffer never fails
		_ = compressor.Flush()           // so that each part has Huffman codes of its own
	}
	compressor.Close()
	return compressed.Bytes()
}

// Restore decodes and validates an untrusted snapshot.
func Restore(rules *data.Rules, snapshot []byte) (*World, error) {
	w := New(rules, Settings{})
	from := flate.NewReader(bytes.NewReader(snapshot))
	for field, part := range reflect.ValueOf(&w.State).Elem().Fields() {
		if err := readStateField(from, part); err != nil {
			return nil, fmt.Errorf("snapshot: %s: %w", field.Name, err)
		}
	}
	if err := w.Check(); err != nil {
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
	part.SetLen(int(count))
	if count == 0 {
		return nil
	}
	size := binary.Size(part.Interface())
	packed := make([]byte, size/int(count)+size)
	if _, err := io.ReadFull(from, packed); err != nil {
		return err
	}
	_, err := binary.Decode(unpackTable(packed, int(count)), binary.LittleEndian, part.Interface())
	return err
}

type Checksum uint64

func (c Checksum) String() string { return fmt.Sprintf("%016x", uint64(c)) }

var crcTable = crc64.MakeTable(crc64.ECMA)

func (s *State) Checksum() Checksum { return Checksum(crc64.Checksum(s.encode(), crcTable)) }

func (s *State) encode() []byte {
	const header, perEntity = 32 << 10, 230 // enough that the buffer seldom grows
	size := header + perEntity*(len(s.Enemies)+len(s.Shots)+len(s.Hazards)+len(s.Pickups))
	return appendValue(make([]byte, 0, size), reflect.ValueOf(s).Elem())
}

// appendValue uses reflection, so that a new field cannot be forgotten. It writes what binary.Write would, several times as fast,
// with a count before each slice.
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
		return append(to, BoolToByte(value.Bool()))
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

// Diff names the first field in which two states differ, with both values, such as
// "Heroes[1].HP: 80 here, 74 there". It is empty if they are the same.
func (s *State) Diff(other *State) string {
	difference := firstDifference(reflect.ValueOf(s).Elem(), reflect.ValueOf(other).Elem())
	return strings.TrimPrefix(difference, ".")
}

func firstDifference(here, there reflect.Value) string {
	switch here.Kind() {
	case reflect.Struct:
		for i := range here.NumField() {
			if difference := firstDifference(here.Field(i), there.Field(i)); difference != "" {
				return fieldPathSegment(here.Type().Field(i)) + difference
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range min(here.Len(), there.Len()) {
			if difference := firstDifference(here.Index(i), there.Index(i)); difference != "" {
				return fmt.Sprintf("[%d]%s", i, difference)
			}
		}
		if here.Len() != there.Len() {
			return fmt.Sprintf(": %d of them here, %d there", here.Len(), there.Len())
		}
	default:
		if !here.Equal(there) {
			return fmt.Sprintf(": %v here, %v there", printableValue(here), printableValue(there))
		}
	}
	return ""
}

// fieldPathSegment is a field's part of a path, as Go code would write it.
func fieldPathSegment(field reflect.StructField) string {
	if field.Anonymous {
		return ""
	}
	return "." + field.Name
}

// printableValue shows ticks as a count, since their clock form would hide a difference of one.
func printableValue(value reflect.Value) reflect.Value {
	if value.Type() == reflect.TypeFor[fixed.Ticks]() {
		return reflect.ValueOf(value.Int())
	}
	return value
}
