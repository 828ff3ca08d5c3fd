package terrain

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"altair/data/fixed"
)

// Limits on a stage's file.
const (
	MaxTiles     = 32
	MaxChunks    = 48
	maxLayout    = 8 // chunks each way
	defaultGroup = "a"
)

// Spec is terrain as a stage's file gives it.
type Spec struct {
	Tiles   []TileSpec
	Chunks  []ChunkSpec
	Layout  []string // rows of groups, which repeat
	Outside string   // if set, the layout has this tile to its north and south, and repeats only east and west
	Edge    fixed.Num
}

type TileSpec struct {
	Char  string
	Solid bool
}

// ChunkSpec is one of terrain.chunks.
type ChunkSpec struct {
	Group  string // one character of the layout
	Weight int32  `check:"few"` // 0 counts as 1
	Start  bool   // a run begins in the middle of such a chunk, if there is one
	Grid   []string
}

// Fault is a mistake in a Spec. Its key is relative to the terrain, such as "chunks[2].grid".
type Fault struct {
	Key   string
	Cause error
}

func newFault(key string, err error) *Fault { return &Fault{key, err} }

// maxChunksAcross is a power of two, and more than fit between a map's edges.
const maxChunksAcross = 2048

// Layout is a parsed Spec.
type Layout struct {
	columns, rows       int32
	choices             [][]*chunk             // for each place in the layout; a chunk is listed once for each mirror image and unit of weight
	rowStarts, columnOf [maxChunksAcross]uint8 // add up to a chunk's index in choices
	starts              []*chunk
	outside             *chunk
	lastChunk           int32 // chunks beyond it are plain, so that the map's edge cuts nothing off
}

type chunk struct {
	tiles [ChunkSize][ChunkSize]TileID
	solid [ChunkSize]uint16 // a bit for each column
	roomy [ChunkSize]uint16 // the cells that are known to have nothing solid beside them
	index int               // in the Spec
}

var plainChunk chunk

func (c *chunk) isSolid(x, y uint32) bool { return c.solid[y%ChunkSize]>>(x%ChunkSize)&1 != 0 }

// Parse refuses terrain in which any seed could cut a cell off.
func Parse(spec *Spec) (*Layout, *Fault) {
	if fault := checkTiles(spec); fault != nil {
		return nil, fault
	}
	l := &Layout{lastChunk: int32((spec.Edge - ChunkSize/2*TileSize - TileSize) / (ChunkSize * TileSize))}
	if spec.Outside != "" {
		l.outside = &chunk{}
		if err := l.outside.parse(slices.Repeat([]string{strings.Repeat(spec.Outside, ChunkSize)}, ChunkSize), spec.Tiles); err != nil ||
			!l.outside.isSolid(0, 0) {
			return nil, newFault("outside", errors.New("must be the char of a solid tile"))
		}
	}
	groups, fault := l.parseChunks(spec)
	if fault == nil {
		fault = l.arrange(spec, groups)
	}
	if fault == nil {
		fault = l.checkOpenings()
	}
	if fault != nil {
		return nil, fault
	}
	return l, nil
}

func checkTiles(spec *Spec) *Fault {
	if len(spec.Tiles) == 0 || len(spec.Tiles) > MaxTiles || spec.Tiles[0].Solid {
		return newFault("tiles", fmt.Errorf("needs 1 to %d tiles, of which the first is plain floor", MaxTiles))
	}
	for i, tile := range spec.Tiles {
		if len(tile.Char) != 1 || slices.IndexFunc(spec.Tiles, func(other TileSpec) bool { return other.Char == tile.Char }) != i {
			return newFault(fmt.Sprintf("tiles[%d].char", i+1), errors.New("must be one ASCII character that no other tile has"))
		}
	}
	return nil
}

func (l *Layout) parseChunks(spec *Spec) (map[string][]*chunk, *Fault) {
	if len(spec.Chunks) > MaxChunks {
		return nil, newFault("chunks", fmt.Errorf("at most %d are allowed", MaxChunks))
	}
	groups := map[string][]*chunk{}
	for i, given := range spec.Chunks {
		c := &chunk{index: i}
		err := c.parse(given.Grid, spec.Tiles)
		if err == nil {
			err = c.checkConnected()
		}
		if err != nil {
			return nil, newFault(fmt.Sprintf("chunks[%d].grid", i+1), err)
		}
		images := []*chunk{c, c.mirrored()}
		if l.outside == nil { // a valley's north side must stay north
			images = append(images, c.flipped(), c.mirrored().flipped())
		}
		for _, image := range images {
			image.findRoomyCells()
		}
		if given.Group == "" {
			given.Group = defaultGroup
		}
		groups[given.Group] = append(groups[given.Group], slices.Repeat(images, int(max(given.Weight, 1)))...)
		if given.Start {
			l.starts = append(l.starts, images...)
		}
	}
	return groups, nil
}

func (l *Layout) arrange(spec *Spec, groups map[string][]*chunk) *Fault {
	rows := spec.Layout
	if len(rows) == 0 {
		rows = []string{defaultGroup}
	}
	l.columns, l.rows = int32(len(rows[0])), int32(len(rows))
	for _, row := range rows {
		if len(rows) > maxLayout || len(row) > maxLayout || len(row) == 0 || len(row) != len(rows[0]) {
			return newFault("layout", fmt.Errorf("needs 1 to %d rows of the same length, from 1 to %d characters", maxLayout, maxLayout))
		}
		for i := range len(row) {
			if len(groups[row[i:i+1]]) == 0 {
				return newFault("layout", fmt.Errorf("no chunk is in group %q", row[i:i+1]))
			}
			l.choices = append(l.choices, groups[row[i:i+1]])
		}
	}
	for n := int32(-maxChunksAcross / 2); n < maxChunksAcross/2; n++ {
		i := uint32(n) % maxChunksAcross
		l.rowStarts[i], l.columnOf[i] = uint8(wrap(n+l.rows/2, l.rows)*l.columns), uint8(wrap(n, l.columns))
	}
	if len(l.starts) == 0 {
		l.starts = l.choices[l.rows/2*l.columns]
	}
	return nil
}

// wrap is n modulo size, from 0.
func wrap(n, size int32) int32 { return (n%size + size) % size }

func (c *chunk) parse(grid []string, tiles []TileSpec) error {
	if len(grid) != ChunkSize {
		return fmt.Errorf("has %d rows, and needs %d", len(grid), ChunkSize)
	}
	for y, row := range grid {
		if len(row) != ChunkSize {
			return fmt.Errorf("row %d needs %d ASCII characters, and has %d", y+1, ChunkSize, len(row))
		}
		for x := range ChunkSize {
			id := slices.IndexFunc(tiles, func(tile TileSpec) bool { return tile.Char[0] == row[x] })
			if id < 0 {
				return fmt.Errorf("row %d, column %d: no tile has the char %q", y+1, x+1, row[x:x+1])
			}
			if c.tiles[y][x] = TileID(id); tiles[id].Solid {
				c.solid[y] |= 1 << x
			}
		}
	}
	return nil
}

// checkConnected floods the chunk from its first open cell.
func (c *chunk) checkConnected() error {
	first := slices.IndexFunc(c.solid[:], func(row uint16) bool { return ^row != 0 })
	if first < 0 {
		return errors.New("has no open cell")
	}
	var reached [ChunkSize + 2]uint16 // with an empty row above and below
	reached[first+1] = 1 << bits.TrailingZeros16(^c.solid[first])
	for before := ([ChunkSize + 2]uint16{}); before != reached; {
		before = reached
		for y, solid := range c.solid {
			reached[y+1] |= (reached[y] | reached[y+2] | reached[y+1]<<1 | reached[y+1]>>1) &^ solid
		}
	}
	for y, solid := range c.solid {
		if missed := ^(solid | reached[y+1]); missed != 0 {
			return fmt.Errorf("row %d, column %d cannot be reached from the rest of the chunk", y+1, bits.TrailingZeros16(missed)+1)
		}
	}
	return nil
}

// findRoomyCells leaves out the border, whose neighbours depend on the seed.
func (c *chunk) findRoomyCells() {
	const border = 1 | 1<<(ChunkSize-1)
	for y := 1; y < ChunkSize-1; y++ {
		near := c.solid[y-1] | c.solid[y] | c.solid[y+1]
		c.roomy[y] = ^(near | near<<1 | near>>1 | border)
	}
}

func (c *chunk) mirrored() *chunk {
	image := *c
	for y := range ChunkSize {
		slices.Reverse(image.tiles[y][:])
		image.solid[y] = bits.Reverse16(c.solid[y])
	}
	return &image
}

func (c *chunk) flipped() *chunk {
	image := *c
	slices.Reverse(image.tiles[:])
	slices.Reverse(image.solid[:])
	return &image
}

// openColumn has a bit for each row in which a column is open.
func (c *chunk) openColumn(x uint32) (open uint16) {
	for y := range uint32(ChunkSize) {
		if !c.isSolid(x, y) {
			open |= 1 << y
		}
	}
	return open
}

// side is the open cells along one side of a chunk.
type side struct {
	open  uint16
	chunk int
}

// checkOpenings requires a way between any two chunks that the seed could put side by side.
func (l *Layout) checkOpenings() *Fault {
	sidesAt := func(column, row int32, open func(*chunk) uint16) (sides []side) {
		place := row%l.rows*l.columns + column%l.columns
		choices := l.choices[place]
		if place == l.rows/2*l.columns {
			choices = slices.Concat(choices, l.starts)
		}
		for _, c := range choices {
			if s := (side{open(c), c.index}); !slices.Contains(sides, s) {
				sides = append(sides, s)
			}
		}
		return sides
	}
	west, east := func(c *chunk) uint16 { return c.openColumn(0) }, func(c *chunk) uint16 { return c.openColumn(ChunkSize - 1) }
	north, south := func(c *chunk) uint16 { return ^c.solid[0] }, func(c *chunk) uint16 { return ^c.solid[ChunkSize-1] }
	for place := range l.rows * l.columns {
		column, row := place%l.columns, place/l.columns
		fault := checkSidesMeet(sidesAt(column, row, east), sidesAt(column+1, row, west), "beside")
		if fault == nil && (l.outside == nil || row+1 < l.rows) {
			fault = checkSidesMeet(sidesAt(column, row, south), sidesAt(column, row+1, north), "above")
		}
		if fault != nil {
			return fault
		}
	}
	return nil
}

func checkSidesMeet(ones, others []side, where string) *Fault {
	for _, one := range ones {
		for _, other := range others {
			if one.open&other.open == 0 {
				return newFault(fmt.Sprintf("chunks[%d].grid", one.chunk+1),
					fmt.Errorf("has no opening that meets one of chunks[%d] when it lies %s it, with either mirrored", other.chunk+1, where))
			}
		}
	}
	return nil
}
