package game_test

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/internal/combat"
	"altair/game/internal/hero"
	"altair/game/world"
)

// eventCauses make each event happen exactly once.
var eventCauses = map[string]func(*probeRun){
	"fire":   func(p *probeRun) { p.giveAutoWeapon("poke"); p.send() },
	"expire": func(p *probeRun) { p.giveAutoWeapon("dart"); p.wait(second) },
	"hit":    (*probeRun).poke,
	"crit": func(p *probeRun) {
		p.poke()
		p.setStats(0, func(s *data.Stats) { s.Crit = one })
		p.poke()
	},
	"kill":     func(p *probeRun) { p.poke(); p.enemy.HP = 1; p.poke() },
	"inflict":  func(p *probeRun) { p.poke(); p.hitWithRow(0, "poke", data.Fire, p.enemy) },
	"reaction": func(p *probeRun) { p.react(0) },
	"hurt":     func(p *probeRun) { p.hurt(p.friend); p.hurt(p.hero) },
	"dash":     func(p *probeRun) { p.pressDash() },
	"dash-end": func(p *probeRun) { p.pressDash(); expect(p.t, "runs during the dash", p.runs(), 0); p.wait(second) },
	"level-up": func(p *probeRun) { p.levelUp(1) },
	"evolve": func(p *probeRun) {
		p.giveAutoWeapon("poke")
		hero.GiveCard(p.World, p.hero, p.hero.AutoWeapons[0].Card(), p.Rules.Hero.Levels.WeaponMax)
		p.takeCard(p.passiveCard("clover"))
	},
	"pickup":        func(p *probeRun) { p.collect(data.Coin) },
	"gain":          func(p *probeRun) { p.grantStatus(p.friend, "token", one); p.grantStatus(p.hero, "token", one) },
	"revive":        func(p *probeRun) { p.friend.Pos = p.hero.Pos; p.downHero(1); p.stepUntil(world.HeroRevived) },
	"downed":        func(p *probeRun) { p.downHero(0) },
	"friend-hurt":   func(p *probeRun) { p.hurt(p.hero); p.hurt(p.friend) },
	"friend-downed": func(p *probeRun) { p.downHero(1) },
	"timer":         func(p *probeRun) { p.wait(2 * second) },
}

func TestATriggerRunsOnItsEventAndNoOther(t *testing.T) {
	events := data.TriggerOnNames[1:]
	var bodies []string
	for _, on := range events {
		every := map[bool]string{true: "every = 2, "}[on == "timer"]
		bodies = append(bodies, triggerBody(fmt.Sprintf("on = %q, %sdo = { xp = 0.001 }", on, every)))
	}
	for i, on := range events {
		t.Run(on, func(t *testing.T) {
			p := newProbeRun(t, withProbes(bodies...), i)
			p.wait(second)
			expect(t, "runs before the event", p.runs(), 0)
			eventCauses[on](p)
			expect(t, "runs", p.runs(), 1)
		})
	}
}

func strikeBy(row string, element data.Element) func(*probeRun) {
	return func(p *probeRun) { p.hitWithRow(0, row, element, p.enemy) }
}

// pokeAfter arranges the run, and then hits the dummy.
func pokeAfter(arrange func(*probeRun)) func(*probeRun) {
	return func(p *probeRun) { arrange(p); p.poke() }
}

func pokeWithEnemyHP(hp int32) func(*probeRun) {
	return pokeAfter(func(p *probeRun) { p.enemy.HP = fixed.FromInt(hp) })
}

func pokeWithHPShare(share fixed.Num) func(*probeRun) {
	return pokeAfter(func(p *probeRun) { p.hero.HP = p.hero.Stats.MaxHP.Mul(share) })
}

func pokeWithTokens(count int32) func(*probeRun) {
	return pokeAfter(func(p *probeRun) { p.grantStatus(p.hero, "token", fixed.FromInt(count)) })
}

var (
	justPoke      = (*probeRun).poke
	pokeFromAfar  = pokeAfter(func(p *probeRun) { p.enemy.Pos = at(0, 60) })
	pokeOnTheMove = pokeAfter(func(p *probeRun) { p.wait(second); p.walk(0, 1, 0) })
	pokeAlone     = pokeAfter(func(p *probeRun) { p.friend.Pos = at(200, 0) })
)

var conditionCases = []struct {
	on, condition string
	holds, fails  func(*probeRun)
}{
	{"hit", "weapon = 'poke'", strikeBy("big-poke", 0), strikeBy("dart", 0)},
	{"hit", "kind = 'effect'", strikeBy("jab", 0), justPoke},
	{"hit", "types = ['area', 'projectile']", strikeBy("dart", 0), justPoke},
	{"hit", "behaviours = ['volley']", strikeBy("dart", 0), justPoke},
	{"hit", "element = 'fire'", strikeBy("poke", data.Fire), strikeBy("poke", data.Frost)},
	{"inflict", "status = 'fire'", strikeBy("poke", data.Fire), strikeBy("poke", data.Frost)},
	{"gain", "status = 'token'", pokeWithTokens(1), func(p *probeRun) { p.grantStatus(p.hero, "rallied", one) }},
	{"reaction", "reaction = 'steam'", func(p *probeRun) { p.react(0) },
		func(p *probeRun) { strikeBy("poke", data.Fire)(p); strikeBy("poke", data.Venom)(p) }},
	{"reaction", "shared = true", func(p *probeRun) { p.react(1) }, func(p *probeRun) { p.react(0) }},
	{"pickup", "pickup = 'food'", func(p *probeRun) { p.collect(data.Food) }, func(p *probeRun) { p.collect(data.Coin) }},
	{"hit", "within = 50", justPoke, pokeFromAfar},
	{"hit", "beyond = 50", pokeFromAfar, justPoke},
	{"hit", "enemy_has = 'token'", pokeAfter(func(p *probeRun) { p.inflict(p.enemy, p.statusID("token"), one, 0) }), justPoke},
	{"hit", "enemy_hp_under = 0.5", pokeWithEnemyHP(509), pokeWithEnemyHP(510)},
	{"hit", "enemy_hp_over = 0.5", pokeWithEnemyHP(501), pokeWithEnemyHP(500)},
	{"hit", "boss = true", pokeAfter(func(p *probeRun) { p.enemy = p.summonBoss("hollow-king") }), justPoke},
	{"hit", "has = 'token'", pokeWithTokens(1), justPoke},
	{"hit", "has = 'token', stacks = 2", pokeWithTokens(2), pokeWithTokens(1)},
	{"hit", "lacks = 'token'", justPoke, pokeWithTokens(1)},
	{"hit", "hp_under = 0.5", pokeWithHPShare(490), pokeWithHPShare(500)},
	{"hit", "hp_over = 0.5", pokeWithHPShare(510), pokeWithHPShare(500)},
	{"hit", "still = 1", pokeAfter(func(p *probeRun) { p.wait(second) }), pokeOnTheMove},
	{"hit", "moving = true", pokeOnTheMove, justPoke},
	{"hit", "near_friend = 150", justPoke, pokeAlone},
	{"hit", "alone = 150", pokeAlone, justPoke},
	{"hit", "crowd = 2", pokeAfter(func(p *probeRun) { p.dummy(0, -60) }), pokeAfter(func(p *probeRun) { p.spawn("tombstone", 0, -60); p.dummy(900, 0) })},
}

func TestATriggerRunsOnlyIfItsConditionHolds(t *testing.T) {
	var bodies []string
	for _, c := range conditionCases {
		bodies = append(bodies, triggerBody(fmt.Sprintf("on = %q, if = { %s }, do = { xp = 0.001 }", c.on, c.condition)))
	}
	for i, c := range conditionCases {
		t.Run(c.condition, func(t *testing.T) {
			for want, cause := range []func(*probeRun){c.fails, c.holds} {
				p := newProbeRun(t, withProbes(bodies...), i)
				cause(p)
				expect(t, "runs", p.runs(), want)
			}
		})
	}
}

func TestChanceNthAndCooldownThinATriggerOut(t *testing.T) {
	const hits = 600
	cases := []struct {
		keys      string
		low, high int
	}{
		{"chance = 1", hits, hits},
		{"chance = 0", 0, 0},
		{"chance = 0.25", hits/4 - 35, hits/4 + 35},
		{"nth = 4", hits / 4, hits / 4},
		{"cooldown = 1", hits / 60, hits / 60},
		{"nth = 61, cooldown = 1", hits / 120, hits / 120}, // it does not count while it cools down
	}
	var bodies []string
	for _, c := range cases {
		bodies = append(bodies, triggerBody("on = 'hit', do = { xp = 0.001 }, "+c.keys))
	}
	for i, c := range cases {
		p := newProbeRun(t, withProbes(bodies...), i)
		for range hits {
			p.enemy.HP = p.enemy.MaxHP
			p.poke()
		}
		expectBetween(t, "runs with "+c.keys, p.runs(), c.low, c.high)
	}
}

func TestATriggerNeverSetsItselfOffAndAChainStopsAtItsDepth(t *testing.T) {
	const jab = "{ on = 'hit', do = { cast = 'jab' } }"
	rules := withProbes("triggers = ["+jab+"]", "triggers = ["+jab+", "+jab+"]")
	for relic, want := range []int32{1, 2 * data.MaxTriggerDepth} { // each of the pair answers the other
		p := newProbeRun(t, rules, relic)
		p.poke()
		p.wait(second)
		expect(t, "jabs", p.hitCount("jab", p.enemy), want)
	}
}

func TestEachStatusHearsAnEventOnceWhateverTheTriggersGainAndLose(t *testing.T) {
	p := newProbeRun(t, append(withProbes(triggerBody("on = 'hit', do = { gain = 'late' }")), edit("statuses.toml", `
first = { triggers = [{ on = "hit", do = { xp = 0.001, lose = "first" } }] }
second = { triggers = [{ on = "hit", do = { xp = 0.01, lose = "third" } }] }
third = { triggers = [{ on = "hit", do = { xp = 0.1 } }] }
late = { triggers = [{ on = "hit", do = { xp = 1 } }] }`)), 0)
	for _, key := range []string{"first", "second", "third"} {
		p.grantStatus(p.hero, key, one)
	}
	p.poke()
	expect(t, "XP from the first and second", p.hero.XP, 11)
}

func TestAHeroWhoIsDownOrDisconnectedNeitherRunsNorReceivesTriggers(t *testing.T) {
	rules := withProbes(triggerBody("on = 'timer', every = 0.5, do = { xp = 0.001, gain = 'token', to = 'party', radius = 500 }"))
	for name, takeOut := range map[string]func(*probeRun, world.SeatID){
		"down":         func(p *probeRun, id world.SeatID) { p.downHero(id) },
		"disconnected": func(p *probeRun, id world.SeatID) { p.send(world.Command{Kind: world.SetSilent, Seat: id, Value: 1}) },
	} {
		for id, wantRuns := range []int{0, 2} {
			p := newProbeRun(t, rules, 0)
			takeOut(p, world.SeatID(id))
			p.wait(second)
			expect(t, name+": runs", p.runs(), wantRuns)
			expect(t, name+": what that hero gained", p.Heroes[id].XP+p.tokensOf(&p.Heroes[id]), 0)
		}
	}
}

// The queue of events is neither copied nor sent, so it must be empty between frames.
func TestNoEventOutlastsAFrameInWhichTheWorldStandsStill(t *testing.T) {
	p := newProbeRun(t, withProbes(triggerBody("on = 'hurt', do = { xp = 1 }")), 0)
	p.withHumans().send(world.Command{Kind: world.VotePause, Value: 1}, world.Command{Kind: world.VotePause, Seat: 1, Value: 1})
	combat.DamageHero(p.World, p.hero, nil, one)
	p.send()
	p.Run.Pause.ResumeTimer = 0
	twin, resume := p.Clone(), world.Frame{Commands: []world.Command{{Kind: world.VotePause}}}
	game.Step(p.World, &resume)
	game.Step(twin, &resume)
	expect(t, "the difference", p.Diff(&twin.State), "")
}

func TestShorthandKeysAreTriggers(t *testing.T) {
	g := newRun(t, 1, append(withProbes(), edit("weapons.toml", `
[poke]
cooldown = 0.5
then = "dart"
every = 2
on_hit = "jab"
on_kill = "embers"
kill_heals = 3`))...)
	g.Run.Invulnerable, g.Heroes[0].HP = true, 10*one
	g.giveAutoWeapon("poke")
	g.dummy(0, 40)
	withMinimalHP(g.dummy(0, -40))
	g.wait(2 * second)
	expect(t, "pokes, darts and embers", [3]int32{g.fireCount("poke"), g.fireCount("dart"), g.fireCount("embers")}, [3]int32{4, 2, 1})
	expect(t, "jabs", g.fireCount("jab"), 5)
	expect(t, "HP", g.Heroes[0].HP, 13*one)
}

// manualExamples are the rule files that a page of docs/mod shows.
func manualExamples(t *testing.T, name string) (files []data.File) {
	t.Helper()
	page, err := os.ReadFile("../docs/mod/" + name)
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)`mine/([a-z_]+\\.toml)`[^`]*```toml\n(.*?)```")
	for _, example := range examples.FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r", ""), -1) {
		files = append(files, edit(example[1], example[2]))
	}
	return files
}

func TestTheManualsRelicAndTalentWorkInARun(t *testing.T) {
	files := manualExamples(t, "triggers.md")
	expect(t, "examples", len(files), 6)
	g := newRun(t, 1, files...)
	g.Run.Invulnerable = true
	sword, h := g.giveAutoWeapon("broad-sword"), &g.Heroes[0]
	sword.Targets = 20
	tough := g.dummy(40, 0)
	for i := range int32(6) {
		g.dummy(60, 10*i-25).HP = 250 * one
	}
	g.fireOnce(0)
	expect(t, "the cleaver's damage", missingHP(tough), sword.Damage.Mul(1500))
	expect(t, "the wounded that it finished off", h.RunStats.Kills, 6)
	expect(t, "might at full heat", h.Stats.Might, 1200)
	g.pressDash()
	expect(t, "the flare set it alight", tough.Statuses().Has(g.statusID("burning")), true)
	expect(t, "might afterwards", h.Stats.Might, one)
}

func TestTheManualExplainsEveryKeyAndEvent(t *testing.T) {
	page := string(must(os.ReadFile("../docs/mod/triggers.md")))
	names := slices.Concat(data.TriggerOnNames[1:], data.CastPosNames[:], data.RecipientsNames[:], data.WeaponKindNames[:])
	for _, record := range []reflect.Type{
		reflect.TypeFor[data.Trigger](), reflect.TypeFor[data.Condition](), reflect.TypeFor[data.Effect](), reflect.TypeFor[data.WeaponChange](),
		reflect.TypeFor[data.ParamShares](), reflect.TypeFor[data.Needs](), reflect.TypeFor[data.Perk](), reflect.TypeFor[data.Status](),
		reflect.TypeFor[data.Reaction](),
	} {
		for _, field := range reflect.VisibleFields(record) {
			_, isEntry := reflect.TypeFor[data.Entry]().FieldByName(field.Name)
			if key := keyOf(field); field.IsExported() && !field.Anonymous && !isEntry && key != "-" {
				names = append(names, key)
			}
		}
	}
	for _, name := range names {
		expect(t, "the manual has "+name, strings.Contains(page, "`"+name+"`"), true)
	}
}
