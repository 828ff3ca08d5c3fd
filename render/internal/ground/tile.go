package ground

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"

	"altair/render/atlas"
	"altair/render/internal/look"
)

// Tile is how one kind of terrain tile is drawn.
type Tile struct {
	Floor         *Surface
	On            string
	Edge          string
	Shadow        int
	SpreadSeconds float64 `toml:"spread_seconds"`
	Minimap       *look.RGB

	Litter       []look.Sprite
	LitterChance float64 `toml:"litter_chance"`
	LitterAlpha  float64 `toml:"litter_alpha"`
	Decals       []look.Sprite
	FPS          float64 `toml:"fps"`

	// These are drawn only where the rules' tile is solid.
	Sprites   []look.Sprite
	Size      [2]int
	Leftovers []look.Sprite
	Joined    *look.Sprite
	Wall      *Wall

	id    uint32 // differs between tiles
	edge  edgeStyle
	floor *Tile // the tile whose Floor it stands on, which may be itself. If nil, the land's is used.
}

// Wall is a raised mass. Its top and its face are painted within its own cells, so it never hides anyone.
type Wall struct {
	Top, Face     Surface
	Height        int
	Ornaments     []look.Sprite
	OrnamentEvery int     `toml:"ornament_every"`
	SpriteChance  float64 `toml:"sprite_chance"`
}

// Surface is a painter and its settings.
type Surface struct {
	Painter  string
	Colors   []look.RGB
	Size     [2]int
	Vertical bool
	Shimmer  float64
	Region   string

	paint  func(*Surface, *texel) look.RGB
	region *Region
}

type edgeStyle uint8

const (
	smoothEdge edgeStyle = iota
	raggedEdge
	straightEdge
)

var edgeStyles = map[string]edgeStyle{"": smoothEdge, "smooth": smoothEdge, "ragged": raggedEdge, "straight": straightEdge}

const (
	maxBlockCells = 6
	maxWallHeight = 2 * cellPixels
	maxShadow     = 8
)

func (t *Tile) Resolve(*atlas.Atlas) error {
	t.Size, t.LitterAlpha = [2]int{cmp.Or(t.Size[0], 1), cmp.Or(t.Size[1], 1)}, cmp.Or(t.LitterAlpha, flatOpacity)
	switch {
	case min(t.Size[0], t.Size[1]) < 1 || max(t.Size[0], t.Size[1]) > maxBlockCells:
		return fmt.Errorf("size: want 1 to %d cells each way", maxBlockCells)
	case t.Shadow < 0 || t.Shadow > maxShadow:
		return fmt.Errorf("shadow: want 0 to %d", maxShadow)
	case t.LitterChance > 0 && (len(t.Litter) == 0 || t.Floor == nil):
		return errors.New("litter_chance needs litter and a floor")
	case t.Joined != nil && len(t.Joined.Frames) != 4 && len(t.Joined.Frames) != 16:
		return errors.New("joined: the sprite needs 4 or 16 frames")
	case t.Floor != nil && t.On != "":
		return errors.New("has both floor and on")
	}
	return look.LookUpName(&t.edge, "edge", t.Edge, edgeStyles)
}

func (w *Wall) Resolve(*atlas.Atlas) error {
	w.Height, w.OrnamentEvery = cmp.Or(w.Height, 16), max(w.OrnamentEvery, 1)
	if w.Height < 1 || w.Height > maxWallHeight {
		return fmt.Errorf("height: want 1 to %d", maxWallHeight)
	}
	return nil
}

func (s *Surface) Resolve(*atlas.Atlas) error {
	var p painter
	if err := look.LookUpName(&p, "painter", s.Painter, painters); err != nil {
		return err
	}
	s.paint, s.Size = p.paint, [2]int{cmp.Or(s.Size[0], p.size[0], 1), cmp.Or(s.Size[1], p.size[1], 1)}
	switch {
	case len(s.Colors) != p.colors:
		return fmt.Errorf("colors: the painter %q takes %d", s.Painter, p.colors)
	case min(s.Size[0], s.Size[1]) < 1:
		return errors.New("size can't be negative")
	case s.Shimmer < 0 || s.Shimmer > 1:
		return errors.New("shimmer: want 0 to 1")
	}
	return nil
}

func (t *Tile) link(name string, looks *Looks) (err error) {
	t.id = crc32.ChecksumIEEE([]byte(name))
	if t.Floor != nil {
		t.floor, err = t, t.Floor.link(looks)
	} else if t.On != "" {
		err = withKey("on", looks.lookUpFloor(&t.floor, t.On))
	}
	if t.Wall != nil {
		err = errors.Join(err, t.Wall.Top.link(looks), t.Wall.Face.link(looks))
	}
	return err
}

func (s *Surface) link(looks *Looks) error {
	if s.Painter != soilPainter {
		return nil
	}
	return look.LookUpName(&s.region, "region", s.Region, looks.Region)
}

// tileFor is the tile of that look. A mod may name any look, or none that exists.
func (l *Looks) tileFor(name string) *Tile { return cmp.Or(l.Tile[name], &l.plain) }
