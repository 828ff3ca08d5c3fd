package render

import (
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/render/sound"
)

func TestEveryAffixHasAnIconAnAuraAndASoundOfItsOwn(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	w.Enemies = append(w.Enemies[:0], newEnemy(findEnemy(w, (*data.Enemy).IsHorde)))
	ordinary := len(s.drawFrame(0).vertices())
	w.Enemies[0].EliteHalves, w.Run.Elites.List[0] = 3, world.Elite{Enemy: w.Enemies[0].ID, IsActive: true}
	plain := s.drawFrame(0)
	if _, isNamed := s.EliteNamePos(w.Enemies[0].ID); !isNamed || len(plain.vertices()) <= ordinary {
		t.Error("an elite has no mark, or no place for its name")
	}
	for id, affix := range w.Rules.Affixes {
		w.Run.Elites.List[0].AffixCount, w.Run.Elites.List[0].AffixList[0] = 1, data.AffixID(id)
		frame := s.drawFrame(0)
		hasAura := len(frame.vertices())-len(frame.marks) > len(plain.vertices())-len(plain.marks)
		hasIcon := s.looks.atlas.Sprite("affix/"+affix.Look) != nil && len(frame.marks) > len(plain.marks)
		hasSound := sound.HasCue("affix/" + affix.Look)
		for _, trigger := range affix.Triggers {
			hasSound = hasSound || sound.HasCue("windup/"+trigger.Do.Attack.Key)
		}
		if !hasAura || !hasIcon || !hasSound {
			t.Errorf("%s has an aura: %v, an icon: %v, a sound: %v", affix.Key, hasAura, hasIcon, hasSound)
		}
	}
}

func TestAFormationStandsOutFromTheCrowd(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	w.Enemies = []world.Enemy{newEnemy(findEnemy(w, func(e *data.Enemy) bool { return e.Key == "shambler" }))}
	s.settle()
	walking := s.drawFrame(0)
	w.Enemies[0].March = world.March{Ticks: 60, Speed: 300}
	if marching := s.drawFrame(0); len(marching.bodies) <= len(walking.bodies) || len(marching.friendly) <= len(walking.friendly) {
		t.Errorf("a marching enemy has %d vertices of body and %d of wake, against %d and %d",
			len(marching.bodies), len(marching.friendly), len(walking.bodies), len(walking.friendly))
	}
}
