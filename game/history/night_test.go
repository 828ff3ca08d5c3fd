package history

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestAnEveningWithTheSameGroupIsOneNight(t *testing.T) {
	own, bo, cy := me(Line{}), called("Bo", Line{}), called("Cy", Line{})
	var recent Recent
	for _, c := range []struct {
		why     string
		sitting Night
		want    string
	}{
		{"a first run", nightOf(runOf("a", 0, own)), "a"},
		{"another alone, with a bot", nightOf(runOf("b", hour, own, called("Bot", Line{Bot: true}))), "a"},
		{"a friend", nightOf(runOf("c", hour, own, bo)), "c"},
		{"hosted anew", nightOf(runOf("d", 2*hour, own, bo, cy)), "c"},
		{"the friends have left that session", nightOf(runOf("d", 2*hour, own, bo, cy), runOf("e", 2*hour, own)), "c"},
		{"alone again", nightOf(runOf("f", 3*hour, own)), "a"},
		{"strangers", nightOf(runOf("g", 3*hour, own, called("Di", Line{}))), "g"},
		{"back to one of the friends", nightOf(runOf("h", 4*hour, own, cy)), "c"},
		{"the next day", nightOf(runOf("i", 24*hour, own, bo)), "i"},
		{"an old run, filed again", nightOf(runOf("c", 25*hour, own, bo)), "c"},
	} {
		last := &c.sitting.Runs[len(c.sitting.Runs)-1]
		if got := recent.Place(last, &c.sitting, string(last.ID)); got != c.want {
			t.Errorf("%s went to night %s, want %s", c.why, got, c.want)
		}
	}
}

func TestARunIsReplacedOnlyByALaterAccountOfIt(t *testing.T) {
	early := runOf("a", 10, me(Line{Kills: 5}), called("Bo", Line{}))
	early.Outcome, early.Seconds = Unfinished, 400
	final := runOf("a", 99, called("Bo", Line{Kills: 7}), called("Cy", Line{}))
	var n Night
	if changed := []bool{n.Put(early), n.Put(final), n.Put(early), n.Put(final)}; !slices.Equal(changed, []bool{true, true, false, false}) {
		t.Errorf("the changes were %v", changed)
	}
	if run := n.Runs[0]; len(n.Runs) != 1 || run.Outcome != Wiped || run.Began != 10 || len(run.Lines) != 3 || run.Own().Kills != 5 {
		t.Errorf("the night is %+v, want one finished run that keeps the player whose seat was taken", n)
	}
}

func TestAWipeIsForgottenIfTheRunLivedOn(t *testing.T) {
	w := world.New(data.BuiltIn(), world.Settings{})
	var n Night
	for _, step := range []struct {
		outcome world.Outcome
		clock   fixed.Ticks
		want    Outcome
	}{
		{world.Wiped, 5 * fixed.Minute, Wiped},
		{world.Underway, 4 * fixed.Minute, Unfinished},
		{world.Wiped, 9 * fixed.Minute, Wiped},
		{world.Victory, 8 * fixed.Minute, Victory},
		{world.Wiped, 9 * fixed.Minute, Victory},
	} {
		w.Run.Outcome, w.Run.Clock, w.Night = step.outcome, step.clock, nil
		if !w.InRun() {
			w.RememberMatch()
		}
		var s Sitting
		s.Take(1, w, world.Key{}, 0)
		if n.Put(s.Night().Runs[0]); len(n.Runs) != 1 || n.Runs[0].Outcome != step.want {
			t.Fatalf("after outcome %d the night is %+v", step.outcome, n)
		}
	}
}

func TestRecordsAreBrokenOnlyByPayingRunsAndNeverAgainstThemselves(t *testing.T) {
	var bests Bests
	note := func(id string, kills int32, paid bool) []Record {
		run := runOf(id, 0, me(Line{Kills: kills}))
		run.Paid = paid
		return bests.Note(&run)
	}
	if none := slices.Concat(note("a", 50, true), note("a", 100, true), note("practice", 900, false), note("b", 100, true)); len(none) > 0 {
		t.Errorf("these were taken for records: %v", none)
	}
	note("c", 120, true)
	if got, want := note("c", 150, true), (Record{Class: "knight", Feat: "kills", Value: 150, Was: 100}); !slices.Equal(got, []Record{want}) {
		t.Errorf("the records are %v, want %v", got, want)
	}
}

func TestASwarmSetsEveryBestButKills(t *testing.T) {
	var bests Bests
	run := runOf("a", 0, me(Line{Kills: 50_000, Level: 30}))
	run.Paid, run.Swarm = true, true
	bests.Note(&run)
	if kills, level := bests.Of("knight", "kills"), bests.Of("knight", "level"); kills.Value != 0 || level.Value != 30 {
		t.Errorf("the bests are %+v", bests)
	}
}

func TestFriendsCountOnlySharedRuns(t *testing.T) {
	own, bo := me(Line{}), called("Bo", Line{Rescues: 1})
	won := runOf("c", 48*hour, own, bo, called("Bot", Line{Bot: true}))
	won.Outcome, won.Seconds, won.Lines[1].Name = Cleared, 1200, "Bob"
	friends := Friends([]Night{nightOf(runOf("a", 0, bo, called("Cy", Line{})), runOf("b", 0, own, bo)), nightOf(won)})
	if len(friends) != 1 {
		t.Fatalf("the friends are %+v, want one", friends)
	}
	if f := friends[0]; f.Latest.Name != "Bob" || f.Nights != 2 || f.Runs != 2 || f.Wins != 1 || f.Rescues != 2 || f.Longest != 1200 || f.Seconds != 1500 {
		t.Errorf("the friend is %+v", f)
	}
}

func TestOneShortRunAloneIsNotWorthTelling(t *testing.T) {
	own, bo := me(Line{}), called("Bo", Line{})
	long := runOf("a", 0, own)
	long.Seconds = 900
	for i, c := range []struct {
		night Night
		want  bool
	}{
		{nightOf(), false}, {nightOf(runOf("a", 0, own)), false}, {nightOf(runOf("a", 0, bo), runOf("b", 0, bo)), false},
		{nightOf(long), true}, {nightOf(runOf("a", 0, own, bo)), true}, {nightOf(runOf("a", 0, own), runOf("b", 0, own)), true},
	} {
		if got := c.night.WorthTelling(); got != c.want {
			t.Errorf("night %d gave %v", i, got)
		}
	}
}

func TestASittingDatesItsRunsAndLeavesOutAnEarlierDays(t *testing.T) {
	const hours = hour * fixed.Second
	w := world.New(data.BuiltIn(), world.Settings{})
	for _, began := range []fixed.Ticks{hours, 24 * hours, 25 * hours} {
		w.Night = append(w.Night, world.Match{Stamp: 7<<32 | uint64(began), Outcome: world.Wiped})
	}
	w.Tick = 26 * hours
	var sitting Sitting
	sitting.Take(1, w, world.Key{}, 100*hour)
	if runs := sitting.Night().Runs; len(runs) != 2 || runs[0].Began != 98*hour || runs[1].Began != 99*hour {
		t.Errorf("the runs are %+v, want those of two hours and one hour ago", runs)
	}
}

func TestAStoredNightHasOnlySeatsAndTeamsThatExist(t *testing.T) {
	for _, c := range []struct {
		line  Line
		sound bool
	}{{Line{Seat: 7, Team: 7}, true}, {Line{Seat: 8}, false}, {Line{Team: 8}, false}} {
		n := nightOf(runOf("a", 0, me(c.line)))
		if err := n.Check(); (err == nil) != c.sound {
			t.Errorf("seat %d on team %d gave %v", c.line.Seat, c.line.Team, err)
		}
	}
}

func TestAStoredNightMayHaveAnInvisibleName(t *testing.T) {
	n := nightOf(runOf("a", 0, me(Line{})))
	n.Runs[0].Lines[0].Name = "\u3164"
	if err := n.Check(); err != nil {
		t.Error(err)
	}
}
