package hud

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

func newBossFixture(t *testing.T, c *canvas.Canvas, key string) (*fixture, *world.BossFight) {
	t.Helper()
	f := newDrawnFixture(t, c, "survival", 2)
	boss := f.world.AddEnemy(world.Enemy{Kind: enemyNamed(f.world.Rules, key), HP: 1, MaxHP: 1})
	f.world.Run.BossFights[0] = world.BossFight{Boss: boss.ID, Kind: boss.Kind}
	return f, &f.world.Run.BossFights[0]
}

func newTestCanvas(t *testing.T) *canvas.Canvas {
	t.Helper()
	c := menutest.NewContext(t).Canvas
	c.Resize(image.Pt(canvas.Width, canvas.Height))
	return c
}

func (f *fixture) expectText(t *testing.T, text string, want bool) {
	t.Helper()
	if shown := f.drawnText(); strings.Contains(shown, text) != want {
		t.Errorf("%q should be shown: %t. The HUD says %q", text, want, shown)
	}
}

func TestABossesWarningNeverHidesABarAndEndsOnTimeOnASlowMachine(t *testing.T) {
	f, _ := newBossFixture(t, newTestCanvas(t), "malachar")
	next, wall := enemyNamed(f.world.Rules, "terminus"), time.Now()
	updateAfter := func(gap time.Duration) {
		wall = wall.Add(gap)
		f.Canvas.Advance(wall)
		f.Update(nil, &input.State{})
	}
	updateAfter(0)
	f.emit(world.EventKey{Kind: world.BossWarned, Enemy: next}, world.EventKey{Kind: world.WeaponEvolved})
	updateAfter(time.Second)
	warning := i18n.Upper(f.world.Rules.Enemies[next].Name)
	f.expectText(t, warning, true)
	f.expectText(t, "Elder Lich Malachar", true)
	updateAfter(2100 * time.Millisecond)
	f.expectText(t, warning, false)
	if updateAfter(3 * time.Second); len(elementOf[*evolutionBanner](f).queue) > 0 {
		t.Error("an evolution's banner outlasts its time")
	}
}

func TestTheHeadlineFollowsHowManyPhylacteriesAreLeft(t *testing.T) {
	f, _ := newBossFixture(t, newTestCanvas(t), "malachar")
	for left := int32(2); left >= 0; left-- {
		f.Update([]world.Event{{EventKey: world.EventKey{Kind: world.PhylacteryBroken}, Amount: fixed.FromInt(left)}}, &input.State{})
		f.expectText(t, "Break ", left > 0)
	}
	f.expectText(t, i18n.T("feed.last_phylactery_detail"), true)
	f.emit(world.EventKey{Kind: world.BossKilled})
	f.expectText(t, i18n.T("feed.last_phylactery_detail"), false)
}

func TestTheFencedHUDSaysWhatToDoAndWhichWeaponsAreResisted(t *testing.T) {
	c := newTestCanvas(t)
	f, fight := newBossFixture(t, c, "terminus")
	f.world.Run.Fence = world.Fence{Boss: fight.Boss, Area: terrain.Rect{Max: terrain.Cell{X: 20, Y: 10}}}
	weapon := &f.world.Rules.AutoWeapons[f.world.Heroes[0].Weapons()[0].ID]
	fight.Adapted, fight.WeakPoint.IsOpen = true, true
	for fight.Resists = range data.DamageType(len(data.DamageTypeNames)) {
		if icons := resistedIcons(f.context(), fight); slices.Contains(icons, "icon/"+weapon.Look) != (fight.Resists == weapon.Type) {
			t.Errorf("against type %d, the icons are %v", fight.Resists, icons)
		}
	}
	f.check(t)
	f.expectText(t, i18n.T("hud.hold_ring"), true)
	if top := float64(fencedTopBox(c.Bounds()).Max.Y) / float64(c.Bounds().Dy()); f.Focus().HUD.Top < top {
		t.Errorf("the camera keeps clear of %.2f of the screen, and the bar covers %.2f", f.Focus().HUD.Top, top)
	}
}

func TestAtDawnTheHUDShowsOnlyItsTitle(t *testing.T) {
	c := newTestCanvas(t)
	f, fight := newBossFixture(t, c, "terminus")
	fight.Won, fight.EndTick, f.world.Run.Dawn = true, f.world.Run.Clock, world.Dawn{Outcome: world.Victory, Age: fixed.Minute}
	f.check(t)
	f.expectText(t, i18n.Upper(i18n.T("summary.cleared")), true)
	f.expectText(t, f.world.Run.Clock.String(), false)
}

func TestTheHUDSaysToGetBehindABossOnlyWhileItGuards(t *testing.T) {
	f, fight := newBossFixture(t, newTestCanvas(t), "cardinal-cinder")
	for i, phase := range f.world.Rules.Enemies[fight.Kind].Phases {
		fight.Phase = uint8(i)
		f.expectText(t, i18n.T("hud.get_behind"), phase.Guard.Arc > 0)
	}
}
