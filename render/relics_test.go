package render

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// The default looks do not count: a relic must be recognisable in a fight.
func TestEveryRelicHasAnIconAndDrawsALookOfItsOwn(t *testing.T) {
	sprites, _ := loadBuiltIn(t)
	s := newFixture(t)
	for id, relic := range s.view.World.Rules.Perks {
		if relic.Kind != data.Relic {
			continue
		}
		if sprites.Sprite("icon/"+relic.Look) == nil {
			t.Errorf("%s has no icon", relic.Key)
		}
		visible := s.drawsPerk(t, data.PerkID(id))
		for _, trigger := range relic.Triggers {
			do := trigger.Do
			visible = visible || s.drawsEffect(t, do.Cast) || s.drawsStatus(do.Gain) || s.drawsStatus(do.Inflict)
		}
		if !visible {
			t.Errorf("%s shows nothing of its own in a fight", relic.Key)
		}
	}
}

func hasRelicLook(file, look string) bool {
	text, err := fs.ReadFile(assets.Files(), "looks/"+file+"_relics.toml")
	return err == nil && strings.Contains(string(text), "[look."+look+"]")
}

// drawsMoreAfter makes a change to the world, and undoes it.
func (s *fixture) drawsMoreAfter(change func(w *world.World)) bool {
	w := s.view.World
	w.Enemies = append(w.Enemies[:0], newEnemy(0))
	hero, before := w.Heroes[0], len(s.drawFrame(0).vertices())
	change(w)
	defer func() { w.Heroes[0], w.Shots = hero, w.Shots[:0] }()
	return len(s.drawFrame(0).vertices()) > before
}

func (s *fixture) drawsPerk(t *testing.T, id data.PerkID) bool {
	t.Helper()
	return hasRelicLook("perks", s.view.World.Rules.Perks[id].Look) &&
		(s.drawsMoreAfter(func(w *world.World) { w.Heroes[0].Perks[0] = world.Perk{ID: id, Level: 1} }) ||
			s.playEvent(t, world.EventKey{Kind: world.PerkTriggered, Perk: id}))
}

func (s *fixture) drawsEffect(t *testing.T, effect data.Ref[data.AutoWeaponID]) bool {
	t.Helper()
	return effect.Key != "" && hasRelicLook("auto_weapons", s.view.World.Rules.AutoWeapons[effect.ID].Look) &&
		(s.drawsMoreAfter(func(w *world.World) { w.Shots = append(w.Shots, newShot(effect.ID, 0)) }) ||
			s.playEvent(t, world.EventKey{Kind: world.AutoWeaponFired, AutoWeapon: effect.ID}) ||
			s.playEvent(t, world.EventKey{Kind: world.AutoWeaponLanded, AutoWeapon: effect.ID}))
}

func (s *fixture) drawsStatus(status data.Ref[data.StatusID]) bool {
	return status.Key != "" && hasRelicLook("statuses", s.view.World.Rules.Statuses[status.ID].Look) &&
		s.drawsMoreAfter(func(w *world.World) {
			held := world.Status{ID: status.ID, Amount: fixed.One, Remaining: fixed.Minute}
			w.Heroes[0].Statuses().Put(held)
			w.Enemies[0].Statuses().Put(held)
		})
}

func TestTheBellShowsItsCharge(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	id := data.StatusID(slices.IndexFunc(w.Rules.Statuses, func(row data.Status) bool { return row.Key == "bell-charge" }))
	verticesAt := func(stacks int32) int {
		w.Heroes[0].Statuses().Put(world.Status{ID: id, Charges: 1, Amount: fixed.FromInt(stacks), Remaining: fixed.Minute})
		return len(s.drawFrame(0).vertices())
	}
	if one, full := verticesAt(1), verticesAt(w.Rules.Statuses[id].Stacks); full <= one {
		t.Errorf("%d vertices at full charge, and %d at the first", full, one)
	}
}
