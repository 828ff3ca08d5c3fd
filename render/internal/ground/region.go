package ground

import (
	"cmp"
	"errors"
	"fmt"

	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/look"
)

// Looks is ground.toml.
type Looks struct {
	Default Land
	Look    map[string]*Land
	Region  map[string]*Region
	Lamp    map[string]*Lamp // by sprite
}

// Land is the terrain and lighting of an open map.
type Land struct {
	Regions            []string
	Ambient, Moonlight [3]float32
	regions            []*Region
	lamps              map[*atlas.Sprite]*Lamp
}

// Region is one kind of terrain. Its pixels and props blend with its neighbours' along the borders.
type Region struct {
	Grass          [5]look.RGB
	Path, Cobbles  [3]look.RGB
	CobbleDensity  float64 `toml:"cobble_density"`
	Flagstones     *[5]look.RGB
	Plants, Litter look.Sprites
	Clusters, Lone look.Sprites
	LoneChance     float64 `toml:"lone_chance"`
	Fence, Lamp    look.Sprite
	Firefly        look.Color
}

// Lamp is the light that a prop gives.
type Lamp struct {
	Height float64
	Color  look.Color
}

func (l *Looks) Resolve(a *atlas.Atlas) error {
	lamps := map[*atlas.Sprite]*Lamp{}
	for name, lamp := range l.Lamp {
		if a.Sprite(name) == nil {
			return fmt.Errorf("lamp: unknown sprite %q", name)
		}
		lamps[a.Sprite(name)] = lamp
	}
	err := l.Default.resolveRegions("default", l.Region, lamps)
	for name, land := range l.Look {
		err = errors.Join(err, land.resolveRegions("look."+name, l.Region, lamps))
	}
	return err
}

// resolveRegions looks up the regions that the land names.
func (l *Land) resolveRegions(key string, regions map[string]*Region, lamps map[*atlas.Sprite]*Lamp) error {
	if len(l.Regions) == 0 {
		return fmt.Errorf("%s.regions: needs at least one region", key)
	}
	l.regions, l.lamps = make([]*Region, len(l.Regions)), lamps
	for i, name := range l.Regions {
		if err := look.LookUpName(&l.regions[i], "region", name, regions); err != nil {
			return fmt.Errorf("%s.regions: %w", key, err)
		}
	}
	return nil
}

// LandFor is the land of the world's map.
func (l *Looks) LandFor(w *world.World) *Land {
	return cmp.Or(l.Look[w.Rules.Maps[w.Run.Map].Look], &l.Default)
}
