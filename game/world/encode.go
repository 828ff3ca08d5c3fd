package world

import (
	"encoding/binary"
	"fmt"
	"hash/crc64"
	"reflect"
)

// Checksum sums a whole encoded state.
type Checksum uint64

func (c Checksum) String() string { return fmt.Sprintf("%016x", uint64(c)) }

var crcTable = crc64.MakeTable(crc64.ECMA)

func (s *State) Checksum() Checksum { return Checksum(crc64.Checksum(s.encode(), crcTable)) }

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
