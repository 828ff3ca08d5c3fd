package savedrun

import (
	"encoding/hex"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// coder either writes rows or reads them, so that one function describes both directions and they cannot disagree.
//
// A row is a path and its fields, as in "enemy.7.status.0 id=frozen left=20". A field that is zero is left out. So one that a later
// release adds reads as zero, and one that it removes is ignored.
type coder struct {
	keys    *keyTables
	reading bool

	written []string
	fields  map[string]string // when reading: by path, each with a space before it
	row     row
	err     error
}

// row is the row that is being coded.
type row struct {
	path    string
	written []byte
	fields  string
	// hasUnknownKey is set if the row names content that the rules no longer have.
	hasUnknownKey bool
}

func newReader(rules *data.Rules, rows []string) *coder {
	c := &coder{keys: newKeyTables(rules), reading: true, fields: make(map[string]string, len(rows))}
	for _, text := range rows {
		path, _, _ := strings.Cut(text, " ")
		c.fields[path] = text[len(path):]
	}
	return c
}

func (c *coder) pathTo(name string) string {
	if c.row.path == "" {
		return name
	}
	return c.row.path + "." + name
}

func (c *coder) hasRow(name string) bool {
	_, found := c.fields[c.pathTo(name)]
	return found
}

// codeRow codes a value as a row below the current one. It reports false if the row has an unknown key.
func codeRow[T any](c *coder, name string, value *T, code func(*coder, *T)) (isKnown bool) {
	outer, path, index := c.row, c.pathTo(name), len(c.written)
	if c.row = (row{path: path, fields: c.fields[path]}); !c.reading {
		c.written = append(c.written, "") // so that it comes before the rows below it
	}
	if code(c, value); !c.reading {
		c.written[index] = path + string(c.row.written)
	}
	isKnown, c.row = !c.row.hasUnknownKey, outer
	return isKnown
}

func itemName(name string, index int) string { return name + "." + strconv.Itoa(index) }

// codeArray codes a row for each item that is not zero. It clears an item that has an unknown key, and reports whether none had.
func codeArray[T comparable](c *coder, name string, items []T, code func(*coder, *T)) (allKnown bool) {
	var unused T
	allKnown = true
	for i := range items {
		isUsed := items[i] != unused || c.reading && c.hasRow(itemName(name, i))
		if isUsed && !codeRow(c, itemName(name, i), &items[i], code) {
			items[i], allKnown = unused, false
		}
	}
	return allKnown
}

// codePackedArray is codeArray for an array whose used items must come first.
func codePackedArray[T comparable](c *coder, name string, items []T, code func(*coder, *T)) {
	if !codeArray(c, name, items, code) {
		var unused T
		_ = slices.DeleteFunc(items, func(item T) bool { return item == unused }) // zeroes the tail
	}
}

// codeSlice codes one of the world's slices. It leaves out the items that have an unknown key, and those that no longer fit.
func codeSlice[T any](c *coder, name string, items *[]T, code func(*coder, *T)) {
	for i := 0; !c.reading && i < len(*items); i++ {
		codeRow(c, itemName(name, i), &(*items)[i], code)
	}
	for i := 0; c.reading && len(*items) < cap(*items) && c.hasRow(itemName(name, i)); i++ {
		var item T
		if codeRow(c, itemName(name, i), &item, code) {
			*items = append(*items, item)
		}
	}
}

func (c *coder) beginField(name string) {
	c.row.written = append(append(append(c.row.written, ' '), name...), '=')
}

func (c *coder) put(name, text string) {
	if text != "" {
		c.beginField(name)
		c.row.written = append(c.row.written, text...)
	}
}

func (c *coder) get(name string) string {
	_, after, _ := strings.Cut(c.row.fields, " "+name+"=")
	text, _, _ := strings.Cut(after, " ")
	return text
}

func (c *coder) refuse(name string) {
	if c.err == nil {
		c.err = fmt.Errorf("%s of %s is not valid", name, c.row.path)
	}
}

type integer interface {
	~uint8 | ~uint16 | ~uint32 | ~int32 | ~int64
}

func parseInt[T integer](c *coder, name, text string) T {
	wide, err := strconv.ParseInt(text, 10, 64)
	if err != nil || int64(T(wide)) != wide {
		c.refuse(name)
	}
	return T(wide)
}

// codeInt codes a number in the rules' own units: thousandths, ticks, or 65,536ths of a turn.
func codeInt[T integer](c *coder, name string, value *T) {
	if c.reading {
		if text := c.get(name); text != "" {
			*value = parseInt[T](c, name, text)
		}
	} else if *value != 0 {
		c.beginField(name)
		c.row.written = strconv.AppendInt(c.row.written, int64(*value), 10)
	}
}

// codeInts codes numbers whose place is their meaning, such as one for each seat.
func codeInts[T integer](c *coder, name string, values []T) {
	if c.reading {
		for i, text := range splitList(c.get(name)) {
			if i < len(values) {
				values[i] = parseInt[T](c, name, text)
			}
		}
		return
	}
	for len(values) > 0 && values[len(values)-1] == 0 {
		values = values[:len(values)-1]
	}
	for i, value := range values {
		if i == 0 {
			c.beginField(name)
		} else {
			c.row.written = append(c.row.written, ',')
		}
		c.row.written = strconv.AppendInt(c.row.written, int64(value), 10)
	}
}

func splitList(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, ",")
}

func codePair[T integer](c *coder, name string, x, y *T) {
	pair := [...]T{*x, *y}
	if codeInts(c, name, pair[:]); c.reading {
		*x, *y = pair[0], pair[1]
	}
}

func codeVec(c *coder, name string, v *fixed.Vec) { codePair(c, name, &v.X, &v.Y) }

func codeUint64(c *coder, name string, value *uint64) {
	if !c.reading {
		c.put(name, strconv.FormatUint(*value, 10))
		return
	}
	var err error
	if *value, err = strconv.ParseUint(c.get(name), 10, 64); err != nil {
		c.refuse(name)
	}
}

func codeFlag(c *coder, name string, flag *bool) {
	if c.reading {
		*flag = c.get(name) != ""
	} else if *flag {
		c.put(name, "yes")
	}
}

// codePlayerKeys codes the public keys of players or machines.
func codePlayerKeys(c *coder, name string, keys []world.Key) {
	for i := range keys {
		codePlayerKey(c, itemName(name, i), &keys[i])
	}
}

func codePlayerKey(c *coder, name string, key *world.Key) {
	if c.reading {
		decoded, err := hex.DecodeString(c.get(name))
		if copy(key[:], decoded); err != nil || len(decoded) != 0 && len(decoded) != len(key) {
			c.refuse(name)
		}
	} else if *key != (world.Key{}) {
		c.put(name, hex.EncodeToString(key[:]))
	}
}

func codeName(c *coder, name string, value *world.Name) {
	if !c.reading {
		c.put(name, url.QueryEscape(value.String()))
		return
	}
	text, err := url.QueryUnescape(c.get(name))
	if copy(value[:], text) < len(text) || err != nil {
		c.refuse(name)
	}
}
