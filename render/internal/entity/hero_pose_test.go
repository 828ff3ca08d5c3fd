package entity

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/layer/layertest"
	"altair/render/internal/paint"
)

const poseFrameSeconds = 1.0 / 60

var (
	toTheLeft  = fixed.Degrees(170 * fixed.One)
	toTheRight = fixed.Degrees(10 * fixed.One)
)

// poseFixture is a hero of the first class, who has stood facing right for a second.
type poseFixture struct {
	dc       *layer.Context
	renderer *Renderer
	hero     *world.Hero
	body     *body
}

func newPoseFixture(t *testing.T) *poseFixture {
	dc := layertest.NewContext(t)
	r := NewRenderer(dc.Atlas, layertest.Looks[Looks](t, "creatures"), dc.World.Rules, nil, nil)
	f := &poseFixture{dc, r, &dc.World.Heroes[0], &r.classes[0]}
	f.hero.State, f.hero.AutoAims = world.Alive, true
	f.hero.AutoWeapons[0] = world.WeaponState{ID: dc.World.Rules.Classes[0].Weapon.ID, Level: 1}
	f.play(1)
	return f
}

func (f *poseFixture) run() { f.hero.Vel = fixed.Vec{X: 3 * fixed.One} }

func (f *poseFixture) fire(heading fixed.Angle) {
	key := world.EventKey{Kind: world.AutoWeaponFired, AutoWeapon: f.hero.AutoWeapons[0].ID}
	f.renderer.StartAttackPose(f.dc, &world.Event{EventKey: key, Heading: heading})
}

// play returns the last frame's sprite and pose.
func (f *poseFixture) play(seconds float64) (*atlas.Sprite, paint.Pose) {
	hs := &f.renderer.heroes[0]
	for range max(int(seconds/poseFrameSeconds), 1) {
		f.dc.Delta = poseFrameSeconds
		f.dc.Time += f.dc.Delta
		hs.updatePose(f.dc, f.hero)
	}
	return hs.spriteAndPose(f.dc, f.hero, f.body)
}

func TestEveryBuiltInClassHasItsPoses(t *testing.T) {
	f := newPoseFixture(t)
	for i, class := range f.dc.World.Rules.Classes {
		b := &f.renderer.classes[i]
		for name, pose := range map[string]*atlas.Sprite{"attack": b.attack, "dash": b.dash} {
			if pose == nil || len(pose.Frames) != 2 {
				t.Errorf("%s needs two frames of %s", class.Look, name)
			} else if (pose.Size.X-b.walk.Size.X)%2 != 0 {
				t.Errorf("the %s of %s cannot be centred on its walk", name, class.Look)
			}
		}
	}
}

func TestAFleeingHeroTurnsToStrikeAndThenRunsOn(t *testing.T) {
	f := newPoseFixture(t)
	f.run()
	f.fire(toTheLeft)
	for frame, seconds := range []float64{0, windupSeconds + poseFrameSeconds} {
		if sprite, pose := f.play(seconds); sprite != f.body.attack || pose.Frame != frame || !pose.Mirror {
			t.Errorf("want frame %d of the attack, facing left; got %+v", frame, pose)
		}
	}
	if sprite, pose := f.play(strikeSeconds + poseFrameSeconds); sprite != f.body.walk || pose.Mirror {
		t.Errorf("want the walk, facing right; got %+v", pose)
	}
}

func TestAStandingHeroStaysTurnedTowardTheLastAttack(t *testing.T) {
	f := newPoseFixture(t)
	f.fire(toTheLeft)
	if sprite, pose := f.play(1); sprite != f.body.walk || !pose.Mirror {
		t.Errorf("want the standing pose, facing left; got %+v", pose)
	}
	f.fire(0)
	if sprite, pose := f.play(0); sprite != f.body.attack || !pose.Mirror {
		t.Errorf("an attack with no heading should not turn the hero; got %+v", pose)
	}
}

func TestAFastWeaponLeavesMostOfTheWalkInView(t *testing.T) {
	const frames, shortestSpell = 600, 10
	for _, heading := range []fixed.Angle{toTheLeft, toTheRight} {
		f := newPoseFixture(t)
		f.run()
		walked, spell, last := 0, shortestSpell, f.body.walk
		for range frames {
			f.fire(heading)
			sprite, _ := f.play(0)
			if sprite != last {
				if spell < shortestSpell {
					t.Fatalf("a pose lasted only %d frames", spell)
				}
				spell, last = 0, sprite
			}
			if spell++; sprite == f.body.walk {
				walked++
			}
		}
		if walked < frames/2 || walked > frames*4/5 {
			t.Errorf("the hero walked for %d frames of %d", walked, frames)
		}
	}
}

func TestABeamHoldsTheStrikeOfAStandingHero(t *testing.T) {
	f := newPoseFixture(t)
	weapons, classes := f.dc.World.Rules.AutoWeapons, f.dc.World.Rules.Classes
	beam := classes[slices.IndexFunc(classes, func(c data.Class) bool { return weapons[c.Weapon.ID].Behaviour == data.Beam })].Weapon.ID
	f.hero.AutoWeapons[0].ID = beam
	for range 8 {
		f.fire(toTheRight)
		if sprite, pose := f.play(float64(weapons[beam].Cooldown) / float64(fixed.Second)); sprite != f.body.attack || pose.Frame != 1 {
			t.Fatalf("want the strike; got %+v", pose)
		}
	}
	if sprite, _ := f.play(1); sprite != f.body.walk {
		t.Error("the pose outlasts the beam")
	}
}

func TestOnlyTheFirstWeaponAndAimedAttacksHaveAPose(t *testing.T) {
	f := newPoseFixture(t)
	own := f.hero.AutoWeapons[0].ID
	aimed := func(behaviour data.AimedWeaponBehaviour) world.EventKey {
		id := slices.IndexFunc(f.dc.World.Rules.AimedWeapons, func(w data.AimedWeapon) bool { return w.Behaviour == behaviour })
		return world.EventKey{Kind: world.AimedWeaponUsed, AimedWeapon: data.AimedWeaponID(id)}
	}
	for name, c := range map[string]struct {
		key     world.EventKey
		hasPose bool
	}{
		"the first weapon":   {world.EventKey{Kind: world.AutoWeaponFired, AutoWeapon: own}, true},
		"another weapon":     {world.EventKey{Kind: world.AutoWeaponFired, AutoWeapon: own + 1}, false},
		"a cast from a kill": {world.EventKey{Kind: world.AutoWeaponFired, AutoWeapon: own, Cause: 7}, false},
		"a hit":              {world.EventKey{Kind: world.AutoWeaponLanded, AutoWeapon: own}, false},
		"an aimed shot":      {aimed(data.AimedProjectile), true},
		"an aimed heal":      {aimed(data.AimedHeal), false},
	} {
		f.renderer.StartAttackPose(f.dc, &world.Event{EventKey: c.key})
		if sprite, _ := f.play(0); (sprite == f.body.attack) != c.hasPose {
			t.Errorf("%s: want a pose to be %v", name, c.hasPose)
		}
		f.play(1)
	}
}

func TestADashCutsAnAttackShortAndFacesItsOwnWay(t *testing.T) {
	f := newPoseFixture(t)
	f.fire(toTheRight)
	f.hero.Dash, f.hero.DashTimer = fixed.Vec{X: -9 * fixed.One}, 5
	if sprite, pose := f.play(0); sprite != f.body.dash || !pose.Mirror {
		t.Errorf("want the dash, facing left; got %+v", pose)
	}
	f.hero.DashTimer = 0
	if sprite, _ := f.play(0); sprite != f.body.walk {
		t.Error("a pose outlasts the dash")
	}
}

func TestALookWithNoPosesKeepsItsWalk(t *testing.T) {
	f := newPoseFixture(t)
	f.body.attack, f.body.dash = nil, nil
	f.run()
	f.fire(toTheLeft)
	if sprite, pose := f.play(0); sprite != f.body.walk || pose.Mirror {
		t.Errorf("want the walk, facing right; got %+v", pose)
	}
	f.hero.Dash, f.hero.DashTimer = f.hero.Vel, 5
	if sprite, _ := f.play(0); sprite != f.body.walk {
		t.Error("a dash is not drawn with the walk")
	}
}

func TestAfterimagesAreLeftApartAlongThePath(t *testing.T) {
	f := newPoseFixture(t)
	var trail afterimageTrail
	for step := range 5 {
		trail.extend(f.dc, f.body.dash, paint.Pose{Pos: paint.XY(float64(step)*afterimageSpacing/2, 0)})
	}
	if trail[0].pose.Pos.X != 2*afterimageSpacing || trail[1].pose.Pos.X != afterimageSpacing || trail[3].sprite != nil {
		t.Errorf("want three afterimages, the newest first; got %+v", trail)
	}
}

func TestEachTurnOfASweepHasAPoseThatKeepsTheHerosSide(t *testing.T) {
	f := newPoseFixture(t)
	sweep := slices.IndexFunc(f.dc.World.Rules.AutoWeapons, func(w data.AutoWeapon) bool { return w.Behaviour == data.Sweep })
	f.hero.AutoWeapons[0].ID, f.hero.Facing = data.AutoWeaponID(sweep), toTheLeft
	f.play(0)
	key := world.EventKey{Kind: world.AutoWeaponFired, AutoWeapon: data.AutoWeaponID(sweep), Cause: 7}
	f.renderer.StartAttackPose(f.dc, &world.Event{EventKey: key, Heading: toTheRight})
	if sprite, pose := f.play(0); sprite != f.body.attack || !pose.Mirror {
		t.Errorf("want the attack, facing left; got %+v", pose)
	}
}
