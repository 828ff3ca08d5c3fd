package wire

import (
	"encoding/binary"
	"errors"
	"time"

	"altair/game/world"
)

var (
	errTruncated     = errors.New("it ends too soon")
	errOverLimit     = errors.New("a figure is past its limit")
	errUnknownKind   = errors.New("it is of no known kind")
	errTrailingBytes = errors.New("it goes on past its end")
)

// coder walks a message's fields in one direction or the other. Since one method both writes and
// reads each message, the two cannot disagree. After an error, reads give zeros.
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

// codeFixedBytes codes a field of fixed size.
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

// codeUvarint codes a figure that is never negative, in as few bytes as it needs.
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

// codeBounded is number with a limit.
func codeBounded[T integer](c *coder, field *T, limit T) {
	if codeUvarint(c, field); c.reading && *field > limit {
		*field = 0
		c.fail(errOverLimit)
	}
}

// codeBoundedWithFlags is bounded, with two flags that share the figure's first byte.
func codeBoundedWithFlags[T ~uint8 | ~int](c *coder, field *T, limit T, first, second *bool) {
	packed := int(*field)<<2 | int(world.BoolToByte(*first))<<1 | int(world.BoolToByte(*second))
	if codeBounded(c, &packed, int(limit)<<2|3); c.reading {
		*field, *first, *second = T(packed>>2), packed&2 != 0, packed&1 != 0
	}
}

// codeByte codes a figure that uses its whole byte.
func codeByte[T ~uint8](c *coder, field *T) {
	bytes := [1]byte{byte(*field)}
	if c.codeFixedBytes(bytes[:]); c.reading {
		*field = T(bytes[0])
	}
}

// codeSigned codes a figure of either sign.
func codeSigned[T ~int32](c *coder, field *T) {
	zigzag := uint32(*field<<1) ^ uint32(*field>>31)
	if codeUvarint(c, &zigzag); c.reading {
		*field = T(zigzag>>1) ^ -T(zigzag&1)
	}
}

// codeMilliseconds codes a duration of up to a year.
func (c *coder) codeMilliseconds(field *time.Duration) {
	count := field.Milliseconds()
	if codeBounded(c, &count, 366*24*3600*1000); c.reading {
		*field = time.Duration(count) * time.Millisecond
	}
}

// codeFlags packs up to eight into a byte.
func (c *coder) codeFlags(fields ...*bool) {
	var packed [1]byte
	for i, field := range fields {
		if *field {
			packed[0] |= 1 << i
		}
	}
	if c.codeFixedBytes(packed[:]); c.reading {
		for i, field := range fields {
			*field = packed[0]&(1<<i) != 0
		}
	}
}

// codeList checks the count before it makes room for the items.
func codeList[T any](c *coder, items *[]T, limit int, each func(*coder, *T)) {
	count := len(*items)
	if codeBounded(c, &count, limit); c.reading && count > 0 {
		*items = make([]T, count)
	}
	for i := range *items {
		each(c, &(*items)[i])
	}
}

// codeBytes codes bytes of any length. What is read shares the packet's memory.
func (c *coder) codeBytes(field *[]byte) {
	count := len(*field)
	switch codeUvarint(c, &count); {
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
	if c.codeBytes(&bytes); c.reading {
		*field = string(bytes)
	}
}

// finishRead is the verdict on a read.
func (c *coder) finishRead() error {
	if len(c.bytes) > 0 {
		c.fail(errTrailingBytes)
	}
	return c.err
}
