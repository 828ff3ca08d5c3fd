package hud

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render"
	"altair/render/atlas"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/widget"
)

// eachHUDSize runs a test in each language and window, at the usual and the largest HUD size.
func eachHUDSize(t *testing.T, test func(t *testing.T, c *canvas.Canvas)) {
	t.Helper()
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, zoom := range []float64{1, 1.25} {
			ctx.Canvas.SetZoom(zoom)
			t.Run(fmt.Sprint(zoom), func(t *testing.T) { test(t, ctx.Canvas) })
		}
	})
}

// The tests share the looks, which are slow to load and never change.
var loadLooks = sync.OnceValues(func() (*render.Looks, error) {
	sprites, err := atlas.Load()
	if err != nil {
		return nil, err
	}
	return render.BuiltInLooks(sprites), nil
})

// newDrawnFixture can be drawn. Its players are on one machine.
func newDrawnFixture(t *testing.T, c *canvas.Canvas, gameType string, players int) *fixture {
	t.Helper()
	looks, err := loadLooks()
	if err != nil {
		t.Fatal(err)
	}
	f := newFixtureFor(t, gameType, players)
	f.Canvas, f.Scene, f.Online = c, render.NewScene(looks), true
	f.Voices = &widget.VoiceStatus{PushToTalk: true}
	for id := range players {
		f.world.Seats[id].Name, _ = world.NewName(fmt.Sprint("Ann", id))
	}
	if last := world.SeatID(players - 1); players > 2 {
		f.world.Seats[last].Name, f.world.Seats[last].Bot = world.BotName(last), true
	}
	return f
}

// check lets fades finish, and checks the text of one frame.
func (f *fixture) check(t *testing.T, held ...action.Action) {
	t.Helper()
	f.hold(1, held...)
	f.Canvas.Now += fixed.Second / 2
	f.hold(1, held...)
	menutest.CheckText(t, f.Canvas, f.drawFrame, "Ann")
}

func (f *fixture) drawFrame() {
	if f.context().sharesView() {
		Couch{f.HUD}.Draw(nil)
	} else {
		f.DrawSplitScreen(nil)
	}
}

func (f *fixture) drawnText() string {
	return strings.Join(menutest.DrawnText(f.Canvas, f.drawFrame), " ")
}

// equip gives the hero one weapon and one passive. A level of 0 leaves the slot empty.
func equip(hero *world.Hero, weapon world.WeaponState, passive world.Passive) {
	clear(hero.Weapons())
	clear(hero.Passives[:])
	hero.Weapons()[0], hero.Passives[0] = weapon, passive
}

// checkCompactCardIsWhole fails if the first card has to leave out something important. That is allowed only at a larger HUD size.
func (f *fixture) checkCompactCardIsWhole(t *testing.T) {
	t.Helper()
	face, box := elementOf[*cardPicker](f).faces[0], f.shared.cards.cards[0].Inset(compactCardPadding)
	height := face.compactHeaderHeight(f.Canvas, box.Dx(), smallIconSize, "1") + face.briefTexts().upTo(important).height(f.Canvas, box.Dx())
	if height > box.Dy() {
		t.Errorf("%s needs a height of %d, and has %d", face.name, height, box.Dy())
	}
}

// forEachCard equips the hero for each weapon and passive at each level, and passes the card that comes next. Then it
// passes each perk.
func (f *fixture) forEachCard(offer func(world.Card)) {
	rules, hero := f.world.Rules, &f.world.Heroes[0]
	var evolvesWith [256]world.WeaponState
	for i, weapon := range rules.AutoWeapons {
		if !weapon.IsWeapon || weapon.EvolvesWith.Key != "" {
			continue
		}
		id, partner := data.AutoWeaponID(i), world.Passive{}
		if _, evolved := rules.EvolutionOf(id); evolved != nil {
			partner = world.Passive{ID: evolved.EvolvesWith.ID, Level: 1}
			evolvesWith[partner.ID] = world.WeaponState{ID: id, Level: 1}
		}
		for level := range rules.Hero.Levels.WeaponMax {
			equip(hero, world.WeaponState{ID: id, Level: level}, partner)
			offer(world.Card{Kind: world.WeaponCard, Weapon: id})
		}
	}
	for i, passive := range rules.Passives {
		for level := range uint8(len(passive.Levels)) {
			equip(hero, evolvesWith[i], world.Passive{ID: data.PassiveID(i), Level: level})
			offer(world.Card{Kind: world.PassiveCard, Passive: data.PassiveID(i)})
		}
	}
	for i := range rules.Perks {
		offer(world.Card{Kind: world.PerkCard, Perk: data.PerkID(i)})
	}
}

// newCardFixtures has a fixture for each layout of the cards: alone, online, and on a full couch.
func newCardFixtures(t *testing.T, c *canvas.Canvas) []*fixture {
	t.Helper()
	fighting, couch := newDrawnFixture(t, c, "survival", 2), newDrawnFixture(t, c, "survival", 4)
	couch.AssignCorner(0, world.MaxLocalPlayers)
	fighting.giveEveryElement(1)
	couch.giveEveryElement(1)
	return []*fixture{newDrawnFixture(t, c, "survival", 1), fighting, couch}
}

func TestEveryCardFits(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		fixtures := newCardFixtures(t, c)
		for _, f := range fixtures {
			hero, fighting := &f.world.Heroes[0], fixtures[1]
			offer := func(card world.Card) {
				f.dealHand(card, card, card, world.Card{Kind: world.CoinCard})
				if hero.Offer.Hand == world.LevelUpHand && f.world.TopLevel(card)-hero.CardLevel(card) >= world.Epic.Levels() {
					hero.Offer.Rarities = [...]world.Rarity{world.Epic, world.Rare, world.Common, world.Common}
				}
				hero.Offer.Pending, hero.Offer.OnlyEvolves[1] = 3, true
				f.check(t)
				if f == fighting && c.Bounds().Dy() == canvas.Height {
					f.checkCompactCardIsWhole(t)
				}
			}
			f.forEachCard(offer)
			f.dealCards()
			f.press(action.Banish)
			f.check(t)
		}
	})
}

func TestTheBuildPanelFitsEveryClassWeaponAndPassive(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		f := newDrawnFixture(t, c, "survival", 1)
		rules, hero := f.world.Rules, &f.world.Heroes[0]
		hero.Level, hero.Stats.PickupRange, hero.Stats.AttackSpeed = 48, 125*fixed.One, 2*fixed.One
		for i, row := range rules.AutoWeapons {
			weapon, passive := world.WeaponState{ID: data.AutoWeaponID(i), Level: 1, DamageDealt: 1e9}, i%len(rules.Passives)
			hero.Class = data.ClassID(i % len(rules.Classes))
			equip(hero, world.WeaponState{}, world.Passive{ID: data.PassiveID(passive), Level: uint8(len(rules.Passives[passive].Levels))})
			if row.IsWeapon {
				hero.Weapons()[0] = weapon
			}
			if id, evolved := rules.EvolutionOf(weapon.ID); evolved != nil {
				hero.Weapons()[1] = world.WeaponState{ID: id, Base: weapon.ID, Level: 1, Evolved: true}
			}
			f.check(t, action.BuildPanel)
		}
	})
}

func TestTheBuildPanelShowsEveryPerkOfAFullBuild(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		f := newDrawnFixture(t, c, "survival", 1)
		rules, hero := f.world.Rules, &f.world.Heroes[0]
		hero.ReactionDamage, hero.BondDamage = 1e11, 1e11
		for first := 0; first < len(rules.Perks); first += data.PerkSlots {
			for i := range hero.Perks {
				hero.Perks[i] = world.Perk{ID: data.PerkID((first + i) % len(rules.Perks)), Level: 1, DamageDealt: 1e10}
			}
			var shown string
			for range 6 { // more than there are spreads
				f.hold(1)
				f.check(t, action.BuildPanel)
				shown += f.drawnText()
			}
			for _, held := range hero.Perks {
				if name := i18n.Content(rules.Perks[held.ID].Name); !strings.Contains(shown, name) {
					t.Errorf("%s is on no page", name)
				}
			}
		}
	})
}

func TestEveryBossFits(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		f := newDrawnFixture(t, c, "survival", 2)
		for i, kind := range f.world.Rules.Enemies {
			if len(kind.Phases) == 0 {
				continue
			}
			boss := f.world.AddEnemy(world.Enemy{Kind: data.EnemyID(i), HP: 1, MaxHP: 1})
			f.emit(world.EventKey{Kind: world.BossWarned, Enemy: boss.Kind})
			f.check(t)
			c.Now += bossWarningDuration
			for _, fight := range []world.BossFight{
				{Adapted: true, Resists: data.OverTime}, {Phylacteries: [data.MaxPhylacteries]world.Phylactery{{ID: 1}}},
			} {
				fight.Boss = boss.ID
				f.world.Run.BossFights[0] = fight
				f.check(t)
			}
			f.world.Run.Fence.Boss = boss.ID
			f.world.Run.BossFights[0] = world.BossFight{Boss: boss.ID, Adapted: true, Resists: data.OverTime, WeakPoint: world.WeakPoint{IsOpen: true}}
			f.check(t)
			f.world.Run.BossFights[0] = world.BossFight{Kind: boss.Kind, Won: true, EndTick: f.world.Run.Clock}
			f.world.Run.Fence.Boss, f.world.Run.Dawn = 0, world.Dawn{Outcome: world.Victory, Age: fixed.Minute}
			f.check(t)
			f.world.Run.Dawn = world.Dawn{}
		}
	})
}

// situations each change a world, or give its HUD events and input.
var situations = []func(f *fixture, w *world.World, hero *world.Hero){
	func(f *fixture, _ *world.World, _ *world.Hero) { f.press(action.NetStats) },
	func(f *fixture, _ *world.World, _ *world.Hero) { f.hold(fixed.Second, action.Ping) },
	func(_ *fixture, w *world.World, _ *world.Hero) { w.Run.WarmUpTimer = 3 * fixed.Second },
	func(_ *fixture, w *world.World, _ *world.Hero) {
		w.Run.Wave = world.Wave{Number: 2, BreakTimer: fixed.Second}
	},
	func(_ *fixture, w *world.World, _ *world.Hero) { w.Run.ClearEarned, w.Run.DoubleTime = true, true },
	func(_ *fixture, w *world.World, _ *world.Hero) {
		w.Run.Blizzard = world.Blizzard{StartsAt: w.Run.Clock + 14*fixed.Second, EndsAt: fixed.Hour, LitFor: 1}
	},
	func(_ *fixture, w *world.World, _ *world.Hero) { w.WaitingFor = 0b110 },
	func(_ *fixture, w *world.World, hero *world.Hero) {
		hero.SteppedAway, w.Heroes[1].SteppedAway = true, true
	},
	func(_ *fixture, w *world.World, _ *world.Hero) { w.StartResumeCountdown() },
	func(_ *fixture, w *world.World, _ *world.Hero) { w.Seats[1].WantsPause, w.Seats[2].Bot = true, true },
	func(_ *fixture, w *world.World, _ *world.Hero) {
		w.Heroes[2].State, w.Heroes[2].DownedTimer = world.Downed, fixed.Minute
	},
	func(_ *fixture, w *world.World, hero *world.Hero) { hero.IdleTicks = w.Rules.Presence.AFKWarning },
	func(_ *fixture, w *world.World, hero *world.Hero) { hero.IdleTicks = w.Rules.Presence.AFKFlag },
	func(_ *fixture, _ *world.World, hero *world.Hero) { hero.Away = true },
	func(_ *fixture, _ *world.World, hero *world.Hero) { hero.State = world.Downed },
	func(_ *fixture, _ *world.World, hero *world.Hero) { hero.State = world.NoHero },
	func(_ *fixture, _ *world.World, hero *world.Hero) { hero.State = world.Dead },
	func(f *fixture, _ *world.World, _ *world.Hero) { f.becomeWisp() },
	func(f *fixture, _ *world.World, hero *world.Hero) {
		f.becomeWisp()
		hero.Wisp.GemCount, hero.Wisp.Cooldown, hero.RunStats.Wisp = 20, fixed.Second, world.WispStats{Gems: 12345, Chills: 1234}
	},
	func(_ *fixture, _ *world.World, hero *world.Hero) {
		hero.State, hero.Killer, hero.RespawnTimer = world.Dead, 2, fixed.Second
	},
	func(f *fixture, _ *world.World, hero *world.Hero) {
		f.openChest()
		hero.Perks[0] = world.Perk{ID: f.perkCard(data.Relic).Perk, Level: 1}
		hero.Statuses().Put(world.Status{ID: data.Shielded, Amount: 120 * fixed.One, Remaining: fixed.Second})
	},
	func(_ *fixture, w *world.World, hero *world.Hero) {
		hero.Statuses().Put(world.Status{ID: data.Stunned, Amount: fixed.One, Remaining: 1})
		hero.Statuses().Put(world.Status{ID: data.Silenced, Amount: fixed.One, Remaining: 1})
		hero.Statuses().Put(world.Status{ID: data.Hexed, Amount: fixed.Half, Remaining: 1})
		hero.Stunned, hero.Silenced = true, true
		w.Seats[0].Signals.Pings[0].Kind, w.Seats[0].Signals.ChatUntil = world.PingBoss, fixed.Minute
	},
}

// checkGameType draws each situation and each event, and the scoreboard. Setup adjusts each new HUD.
func checkGameType(t *testing.T, c *canvas.Canvas, mode *data.Mode, setup func(*fixture)) {
	t.Helper()
	f := newDrawnFixture(t, c, mode.Key, int(mode.MaxPlayers))
	setup(f)
	f.world.Run.WarmUpTimer = 0
	start := *f.world
	for _, situation := range situations {
		*f.world, f.HUD = start, New(*f.Player)
		situation(f, f.world, &f.world.Heroes[0])
		f.check(t, action.Ping)
		f.check(t, action.BuildPanel)
		f.hold(1)
		f.check(t, action.BuildPanel) // the second page, where two alternate
	}
	*f.world = start
	for kind := range world.EventKind(128) { // more than there are kinds
		c.Now += fixed.Minute
		f.emit(world.EventKey{Kind: kind, Other: 2})
		f.check(t)
	}
}

func TestEveryGameTypeFitsAloneAndOnACouch(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		for _, mode := range data.BuiltIn().Modes {
			checkGameType(t, c, &mode, func(*fixture) {})
			if !mode.SplitScreen {
				checkGameType(t, c, &mode, func(f *fixture) { f.AssignCorner(0, world.MaxLocalPlayers) })
			}
		}
	})
}

func TestEveryGameTypeFitsASplitScreen(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		c := ctx.Canvas
		for _, mode := range data.BuiltIn().Modes {
			for rows := 1; rows <= 2 && mode.SplitScreen; rows++ {
				part := canvas.Column(canvas.Row(image.Rectangle{Max: c.WindowSize()}, 0, rows, 4), 0, 2, 4)
				c.WithViewport(nil, part.Size(), func() { checkGameType(t, c, &mode, func(*fixture) {}) })
			}
		}
	})
}

func TestACouchCardShowsAllItsChanges(t *testing.T) {
	c := menutest.NewContext(t).Canvas
	f := newDrawnFixture(t, c, "survival", 4)
	f.AssignCorner(0, world.MaxLocalPlayers)
	hero := &f.world.Heroes[0]
	for i, weapon := range f.world.Rules.AutoWeapons {
		if !weapon.IsWeapon || weapon.EvolvesWith.Key != "" {
			continue
		}
		equip(hero, world.WeaponState{ID: data.AutoWeaponID(i), Level: 1}, world.Passive{})
		f.dealCards()
		hero.Offer.Cards[0].Weapon = data.AutoWeaponID(i)
		f.hold(fixed.Second)
		drawn := strings.Join(menutest.DrawnText(c, func() { Couch{f.HUD}.Draw(nil) }), " ")
		if want := i18n.List(elementOf[*cardPicker](f).faces[0].changes...); !strings.Contains(drawn, want) {
			t.Errorf("%s: %q is not in %q", weapon.Key, want, drawn)
		}
	}
}

func TestEveryRelicCanBeReadInFullOnACouchOfFour(t *testing.T) {
	c := menutest.NewContext(t).Canvas
	f := newDrawnFixture(t, c, "survival", 4)
	f.AssignCorner(1, world.MaxLocalPlayers)
	var relics []world.Card
	for i, perk := range f.world.Rules.Perks {
		if perk.Kind == data.Relic {
			relics = append(relics, world.Card{Kind: world.PerkCard, Perk: data.PerkID(i)})
		}
	}
	for hand := range slices.Chunk(relics, 3) {
		f.dealHand(hand...)
		f.check(t)
		for i, face := range elementOf[*cardPicker](f).faces {
			box := f.shared.cards.cards[i]
			if need := face.briefTexts().upTo(important).height(c, stackedTextWidth(box.Dx())); need > box.Dy()-stackedCardHeight+canvas.LineHeight {
				t.Errorf("%s has %d of text, in a card of %d", face.name, need, box.Dy())
			}
		}
	}
}
