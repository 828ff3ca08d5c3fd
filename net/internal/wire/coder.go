package wire

import (
	"encoding/binary"
	"errors"
	"time"

	"altair/game/world"
)

var (
	errTruncated     = errors.New("unexpected end of data")
	errOverLimit     = errors.New("value out of range")
	errUnknownKind   = errors.New("unknown kind")
	errTrailingBytes = errors.New("trailing bytes")
)

// coder reads or writes a message's fields. The same serialise method does both for each message, so the reader and the
// writer can't disagree. After an error, reads return zeros.
type coder struct {
	bytes   []byte // written so far, or still to be read
	reading bool
	err     error
}

func (c *coder) fail(err error) {
	if c.err == nil {
		c.err, c.bytes = err, nil
	}
}

func (c *coder) codeFixedBytes(field []byte) {
	switch {
	case !c.reading:
		c.bytes = append(c.bytes, field...)
	case len(c.bytes) < len(field):
		c.fail(errTruncated)
	default:
		c.bytes = c.bytes[copy(field, c.bytes):]
	}
}

type integer interface {
	~uint8 | ~uint16 | ~uint32 | ~uint64 | ~int32 | ~int64 | ~int
}

// codeUvarint codes a non-negative integer as a varint.
func codeUvarint[T integer](c *coder, field *T) {
	if !c.reading {
		c.bytes = binary.AppendUvarint(c.bytes, uint64(max(*field, 0)))
		return
	}
	value, size := binary.Uvarint(c.bytes)
	switch *field = T(value); {
	case size <= 0:
		c.fail(errTruncated)
	case uint64(*field) != value || *field < 0:
		*field = 0
		c.fail(errOverLimit)
	default:
		c.bytes = c.bytes[size:]
	}
}

// codeBounded is codeUvarint, but a read fails above the limit.
func codeBounded[T integer](c *coder, field *T, limit T) {
	codeUvarint(c, field)
	if c.reading && *field > limit {
		*field = 0
		c.fail(errOverLimit)
	}
}

// codeBoundedWithFlags is codeBounded with two flags packed into the low bits.
func codeBoundedWithFlags[T ~uint8 | ~int](c *coder, field *T, limit T, first, second *bool) {
	packed := int(*field)<<2 | int(world.BoolToByte(*first))<<1 | int(world.BoolToByte(*second))
	codeBounded(c, &packed, int(limit)<<2|3)
	if c.reading {
		*field, *first, *second = T(packed>>2), packed&2 != 0, packed&1 != 0
	}
}

// codeByte codes a value as exactly one byte.
func codeByte[T ~uint8](c *coder, field *T) {
	bytes := [1]byte{byte(*field)}
	c.codeFixedBytes(bytes[:])
	if c.reading {
		*field = T(bytes[0])
	}
}

// codeSigned codes a signed integer as a zigzag varint.
func codeSigned[T ~int32](c *coder, field *T) {
	zigzag := uint32(*field<<1) ^ uint32(*field>>31)
	codeUvarint(c, &zigzag)
	if c.reading {
		*field = T(zigzag>>1) ^ -T(zigzag&1)
	}
}

// codeMilliseconds codes a duration of up to a year.
func (c *coder) codeMilliseconds(field *time.Duration) {
	count := field.Milliseconds()
	codeBounded(c, &count, 366*24*3600*1000)
	if c.reading {
		*field = time.Duration(count) * time.Millisecond
	}
}

// codeFlags packs up to eight flags into a byte.
func (c *coder) codeFlags(fields ...*bool) {
	var packed [1]byte
	for i, field := range fields {
		if *field {
			packed[0] |= 1 << i
		}
	}
	c.codeFixedBytes(packed[:])
	if c.reading {
		for i, field := range fields {
			*field = packed[0]&(1<<i) != 0
		}
	}
}

// codeList codes a count and then the items. A read checks the count before it allocates.
func codeList[T any](c *coder, items *[]T, limit int, each func(*coder, *T)) {
	count := len(*items)
	codeBounded(c, &count, limit)
	if c.reading && count > 0 {
		*items = make([]T, count)
	}
	for i := range *items {
		each(c, &(*items)[i])
	}
}

// codeBytes codes a length and then the bytes. The result of a read aliases the packet.
func (c *coder) codeBytes(field *[]byte) {
	count := len(*field)
	codeUvarint(c, &count)
	switch {
	case !c.reading:
		c.codeFixedBytes(*field)
	case count > len(c.bytes):
		c.fail(errTruncated)
	default:
		*field, c.bytes = c.bytes[:count:count], c.bytes[count:]
	}
}

func (c *coder) codeString(field *string) {
	bytes := []byte(*field)
	c.codeBytes(&bytes)
	if c.reading {
		*field = string(bytes)
	}
}

// decodeAll reads all of encoded, and returns the first error. Trailing bytes are an error too.
func decodeAll(encoded []byte, serialise func(*coder)) error {
	c := coder{bytes: encoded, reading: true}
	serialise(&c)
	if len(c.bytes) > 0 {
		c.fail(errTrailingBytes)
	}
	return c.err
}
