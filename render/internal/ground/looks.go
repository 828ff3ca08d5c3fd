package ground

import (
	"cmp"
	"errors"
	"fmt"
	"maps"

	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/look"
)

// Looks is ground.toml with its group files. The header of that file describes every key.
type Looks struct {
	Default      Land
	DefaultSolid string `toml:"default_solid"`
	Group

	defaultSolid *Tile
	plain        Tile // stands in for an unknown tile look
	lamps        map[*atlas.Sprite]*Lamp
}

// Group is the tables that a group file may add to.
type Group struct {
	Look   map[string]*Land
	Region map[string]*Region
	Tile   map[string]*Tile
	Lamp   map[string]*Lamp // by sprite
}

// Land is the ground, light and weather of a map.
type Land struct {
	Regions            []string
	Floor              string
	Ambient, Moonlight [3]float32
	StormAmbient       *[3]float32 `toml:"storm_ambient"`
	DangerShadow       float64     `toml:"danger_shadow"`
	Weather            []Weather
	Minimap            *look.RGB

	regions []*Region
	floor   *Tile // under each tile that has no floor of its own
	looks   *Looks
}

// Region is one kind of soil. Its pixels and props blend with its neighbours' along the borders.
type Region struct {
	Grass          [5]look.RGB
	Path, Cobbles  [3]look.RGB
	CobbleDensity  float64 `toml:"cobble_density"`
	Flagstones     *[5]look.RGB
	Plants, Litter look.Sprites
	LowLamp        *look.Sprite `toml:"low_lamp"`
	Clusters, Lone []look.Sprite
	LoneChance     float64 `toml:"lone_chance"`
	Fence, Lamp    *look.Sprite
	Firefly        look.Color
}

// Lamp is the light that a prop gives.
type Lamp struct {
	Height, Radius float64
	Color          look.Color
}

// Load reads ground.toml and each ground_GROUP.toml. A file may use what any other defines.
func (l *Looks) Load(library *fx.Library, a *atlas.Atlas) error {
	err := library.Load("ground", l)
	main := l.Group
	files := map[string]*Group{"ground": &main}
	l.Group = Group{map[string]*Land{}, map[string]*Region{}, map[string]*Tile{}, map[string]*Lamp{}}
	l.add(&main)
	for _, name := range library.GroupFiles("ground") {
		files[name] = new(Group)
		err = errors.Join(err, library.Load(name, files[name]))
		l.add(files[name])
	}
	if err != nil {
		return err
	}
	l.lamps = map[*atlas.Sprite]*Lamp{}
	for name, group := range files {
		err = errors.Join(err, withKey("looks/"+name+".toml", l.link(group, a)))
	}
	return errors.Join(err, withKey("looks/ground.toml", l.linkDefaults()))
}

func (g *Group) add(other *Group) {
	maps.Copy(g.Look, other.Look)
	maps.Copy(g.Region, other.Region)
	maps.Copy(g.Tile, other.Tile)
	maps.Copy(g.Lamp, other.Lamp)
}

// withKey says where an error is, if there is one.
func withKey(key string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", key, err)
}

// link looks up the names that one file's tables hold.
func (l *Looks) link(g *Group, a *atlas.Atlas) (err error) {
	const defaultLampRadius = 125
	for name, lamp := range g.Lamp {
		if a.Sprite(name) == nil {
			return fmt.Errorf("lamp: unknown sprite %q", name)
		}
		lamp.Radius, l.lamps[a.Sprite(name)] = cmp.Or(lamp.Radius, defaultLampRadius), lamp
	}
	for name, tile := range g.Tile {
		err = errors.Join(err, withKey("tile."+name, tile.link(name, l)))
	}
	for name, land := range g.Look {
		err = errors.Join(err, land.link("look."+name, l))
	}
	return err
}

func (l *Looks) linkDefaults() error {
	err := look.LookUpName(&l.defaultSolid, "tile", l.DefaultSolid, l.Tile)
	if err == nil && (len(l.defaultSolid.Sprites) == 0 || l.defaultSolid.Size != [2]int{1, 1}) {
		err = errors.New("needs a tile with sprites that cover one cell")
	}
	return errors.Join(withKey("default_solid", err), l.Default.link("default", l))
}

func (l *Land) link(key string, looks *Looks) error {
	l.regions, l.looks = make([]*Region, len(l.Regions)), looks
	for i, name := range l.Regions {
		if err := look.LookUpName(&l.regions[i], "region", name, looks.Region); err != nil {
			return fmt.Errorf("%s.regions: %w", key, err)
		}
	}
	switch {
	case l.Floor != "":
		return withKey(key+".floor", looks.lookUpFloor(&l.floor, l.Floor))
	case len(l.Regions) == 0:
		return fmt.Errorf("%s.regions: needs at least one region, or a floor", key)
	}
	l.floor = &Tile{Floor: &Surface{Painter: soilPainter, paint: paintSoil}, edge: raggedEdge}
	return nil
}

func (l *Looks) lookUpFloor(into **Tile, name string) error {
	if err := look.LookUpName(into, "tile", name, l.Tile); err != nil {
		return err
	}
	if (*into).Floor == nil {
		return fmt.Errorf("tile %q has no floor", name)
	}
	return nil
}

// LandFor is the land of the world's map.
func (l *Looks) LandFor(w *world.World) *Land {
	return cmp.Or(l.Look[w.Rules.Maps[w.Run.Map].Look], &l.Default)
}
