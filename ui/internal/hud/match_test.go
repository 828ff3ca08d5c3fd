package hud

import (
	"image"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
)

func TestAimedWeaponKeysWorkOnlyInGameTypesThatHaveThem(t *testing.T) {
	for act, button := range map[action.Action]world.Buttons{action.Dash: world.Dashing, action.Shoot: world.Shooting, action.Heal: world.Healing} {
		dash := button & world.Dashing // a game with cards has the hero's own
		for gameType, want := range map[string]world.Buttons{"arena": button, "slayer": button, "crystal": dash, "survival": dash} {
			if got := newFixtureFor(t, gameType, 2).press(act).Buttons; got != want {
				t.Errorf("in %s, action %d gives the buttons %b, want %b", gameType, act, got, want)
			}
		}
	}
}

func TestKeyUsedForCardsFiresNoWeapon(t *testing.T) {
	f := newFixtureFor(t, "arena", 2)
	f.dealCards()
	f.hold(1)
	if got := f.press(action.Reroll, action.Heal).Buttons; got != 0 {
		t.Errorf("got the buttons %b", got)
	}
}

func TestDeathCameraShowsBodyThenKillerAndCannotRoam(t *testing.T) {
	const friend, killer = 2, 3
	f := newFixtureFor(t, "team-slayer", 4)
	for id, team := range []uint8{0, 1, 0, 1} {
		f.world.Seats[id].Team = team
	}
	follows := func(want world.SeatID) {
		t.Helper()
		if focus := f.Focus(); focus.Follow != want || focus.FreeCamera != nil {
			t.Fatalf("the focus is %+v, want it on seat %d", focus, want)
		}
	}
	hero := &f.world.Heroes[0]
	hero.State, hero.Killer = world.Dead, killer
	f.hold(deathCameraDelay - 1)
	follows(0)
	f.hold(1)
	follows(killer)
	f.press(action.Right)
	follows(friend)
	f.press(action.Left)
	follows(killer)
	hero.State = world.Alive
	f.hold(1)
	follows(0)
}

func TestAFoesPingIsNotShown(t *testing.T) {
	w := newFixtureFor(t, "slayer", 2).world
	w.Seats[0].Signals.Pings[0].Kind, w.Seats[1].Signals.Pings[0].Kind = world.PingHere, world.PingHere
	var shown world.SeatSet
	for id := range teamPings(w, 1) {
		shown |= id.AsSet()
	}
	if shown != world.SeatID(1).AsSet() {
		t.Errorf("the pings of %b are shown", shown)
	}
}

func TestMatchPanelsDoNotOverlapDownToAQuarterOfTheScreen(t *testing.T) {
	for _, size := range []image.Point{{320, 180}, {320, 360}, {640, 180}, {480, 260}, {512, 288}, {640, 360}, {1280, 360}} {
		window := image.Rectangle{Max: size}
		vitals, tiles, weapon := weaponFooterBoxes(window)
		panels := boxes{
			"score": scoreBox(window), "minimap": tileMinimapArea(window), "hero": heroBox(window), "death": deathPanelBox(window),
			"vitals": vitals, "tiles": tiles, "weapon": weapon, "notices": noticeBox(window),
		}
		if isCompact(window) {
			panels["feed"] = feedBox(window, size.Y)
		} else {
			panels["leaders"], panels["crystal"] = topTeamsBox(), crystalBox(window)
		}
		panels.check(t, window)
	}
}

func TestEveryTileMinimapFitsItsAreaAndMapsItsCenter(t *testing.T) {
	for _, m := range data.BuiltIn().Maps {
		if m.TileMap == nil {
			continue
		}
		area := tileMinimapArea(image.Rect(0, 0, 320, 180))
		tiles := newTileMinimap(m.TileMap, area)
		if middle := tiles.box.Min.Add(tiles.box.Size().Div(2)); !tiles.box.In(area) || !middle.In(tiles.markerBox(fixed.Vec{}, 3)) {
			t.Errorf("%s lies at %v in %v, with its middle at %v", m.Key, tiles.box, area, tiles.markerBox(fixed.Vec{}, 3))
		}
	}
}

func TestTheElementsFollowAChangeOfGameType(t *testing.T) {
	f := newFixture(t, 2)
	*f.world = *newFixtureFor(t, "slayer", 2).world
	f.hold(1)
	if !slices.ContainsFunc(f.elements, func(e listedElement) bool { _, is := e.element.(*matchCamera); return is }) {
		t.Error("the HUD still has the free camera")
	}
}
