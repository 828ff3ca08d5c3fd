package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Blizzard is the state of a stage's storm. Its times are by the run's clock.
type Blizzard struct {
	StartsAt, EndsAt fixed.Ticks // of the coming, current or last storm
	NextWarning      fixed.Ticks
	// Shelters has the shelter that was lit for each seat. Any hero may use any of them.
	Shelters [data.MaxSeats]fixed.Vec
	LitFor   SeatSet
	Grace    [data.MaxSeats]fixed.Ticks // until a hero who has just arrived or been revived can feel the cold
	Exposure [data.MaxSeats]fixed.Ticks // spent outside in this storm
}

// IsBlizzardDue reports whether a storm has been announced and is not yet over.
func (w *World) IsBlizzardDue() bool { return w.Run.Clock < w.Run.Blizzard.EndsAt }

func (w *World) IsBlizzardBlowing() bool {
	return w.IsBlizzardDue() && w.Run.Clock >= w.Run.Blizzard.StartsAt
}

// Shelter is a circle that protects from a blizzard.
type Shelter struct {
	Pos      fixed.Vec
	Radius   fixed.Num
	NeededIn fixed.Ticks // 0 once the storm blows
}

func (s Shelter) Contains(pos fixed.Vec) bool { return pos.IsWithin(s.Pos, s.Radius) }

// NearestShelter reports false unless a blizzard is due.
func (w *World) NearestShelter(from fixed.Vec) (nearest Shelter, isLit bool) {
	if !w.IsBlizzardDue() {
		return Shelter{}, false
	}
	storm := &w.Run.Blizzard
	for id := range storm.LitFor.All() {
		if pos := storm.Shelters[id]; !isLit || pos.Sub(from).LenSquared() < nearest.Pos.Sub(from).LenSquared() {
			nearest, isLit = Shelter{pos, w.Stage().Blizzard.Radius, max(storm.StartsAt-w.Run.Clock, 0)}, true
		}
	}
	return nearest, isLit
}
