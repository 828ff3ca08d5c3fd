package history

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
)

func TestAnEveningWithTheSameGroupIsOneNight(t *testing.T) {
	local, bo, cy := localPlayer(PlayerResult{}), namedPlayer("Bo", PlayerResult{}), namedPlayer("Cy", PlayerResult{})
	var recent RecentNights
	for _, c := range []struct {
		why     string
		session Night
		want    string
	}{
		{"a first run", nightOf(runOf("a", 0, local)), "a"},
		{"another alone, with a bot", nightOf(runOf("b", hour, local, namedPlayer("Bot", PlayerResult{Bot: true}))), "a"},
		{"a friend", nightOf(runOf("c", hour, local, bo)), "c"},
		{"a new session", nightOf(runOf("d", 2*hour, local, bo, cy)), "c"},
		{"the friends have left that session", nightOf(runOf("d", 2*hour, local, bo, cy), runOf("e", 2*hour, local)), "c"},
		{"alone again", nightOf(runOf("f", 3*hour, local)), "a"},
		{"strangers", nightOf(runOf("g", 3*hour, local, namedPlayer("Di", PlayerResult{}))), "g"},
		{"back to one of the friends", nightOf(runOf("h", 4*hour, local, cy)), "c"},
		{"the next day", nightOf(runOf("i", 24*hour, local, bo)), "i"},
		{"an old run, stored again", nightOf(runOf("c", 25*hour, local, bo)), "c"},
	} {
		last := &c.session.Runs[len(c.session.Runs)-1]
		if got := recent.AssignRun(last, &c.session, string(last.ID)); got != c.want {
			t.Errorf("%s went to night %s, want %s", c.why, got, c.want)
		}
	}
}

func TestARunIsReplacedOnlyByALaterVersion(t *testing.T) {
	early := runOf("a", 10, localPlayer(PlayerResult{Kills: 5}), namedPlayer("Bo", PlayerResult{}))
	early.Outcome, early.Seconds = Unfinished, 400
	final := runOf("a", 99, namedPlayer("Bo", PlayerResult{Kills: 7}), namedPlayer("Cy", PlayerResult{}))
	var n Night
	changed := []bool{n.PutRun(early), n.PutRun(final), n.PutRun(early), n.PutRun(final)}
	if !slices.Equal(changed, []bool{true, true, false, false}) {
		t.Errorf("the changes were %v", changed)
	}
	run := n.Runs[0]
	if len(n.Runs) != 1 || run.Outcome != Wiped || run.StartTime != 10 || len(run.Players) != 3 || run.LocalPlayer().Kills != 5 {
		t.Errorf("the night is %+v, want one finished run that keeps the player whose seat was taken", n)
	}
}

func TestAWipeIsReplacedIfTheRunContinued(t *testing.T) {
	w := world.New(data.BuiltIn(), world.Settings{})
	var n Night
	for _, step := range []struct {
		outcome world.Outcome
		clock   fixed.Ticks
		want    Outcome
	}{
		{world.Wiped, 5 * fixed.Minute, Wiped},
		{world.InProgress, 4 * fixed.Minute, Unfinished},
		{world.Wiped, 9 * fixed.Minute, Wiped},
		{world.Victory, 8 * fixed.Minute, Victory},
		{world.Wiped, 9 * fixed.Minute, Victory},
	} {
		w.Run.Outcome, w.Run.Clock, w.Results = step.outcome, step.clock, nil
		if !w.InRun() {
			w.RecordResult()
		}
		var s SessionLog
		s.CopyFrom(1, w, world.Key{}, 0)
		if n.PutRun(s.CurrentNight().Runs[0]); len(n.Runs) != 1 || n.Runs[0].Outcome != step.want {
			t.Fatalf("after outcome %d the night is %+v", step.outcome, n)
		}
	}
}

func TestRecordsAreBrokenOnlyByPayingRunsAndNeverAgainstThemselves(t *testing.T) {
	var bests Bests
	note := func(id string, kills int32, paid bool) []Record {
		run := runOf(id, 0, localPlayer(PlayerResult{Kills: kills}))
		run.Paid = paid
		return bests.Update(&run)
	}
	if none := slices.Concat(note("a", 50, true), note("a", 100, true), note("practice", 900, false), note("b", 100, true)); len(none) > 0 {
		t.Errorf("these were taken for records: %v", none)
	}
	note("c", 120, true)
	got, want := note("c", 150, true), Record{Class: "knight", Category: "kills", Value: 150, Previous: 100}
	if !slices.Equal(got, []Record{want}) {
		t.Errorf("the records are %v, want %v", got, want)
	}
}

func TestEachStageHasItsOwnBests(t *testing.T) {
	var bests Bests
	var night Night
	for i, played := range []struct {
		stage string
		kills int32
	}{{"since-removed", 10}, {"moor", 100}, {"since-removed", 20}, {"moor", 90}} {
		run := runOf(strconv.Itoa(i), 0, localPlayer(PlayerResult{Kills: played.kills}))
		run.Map = played.stage
		run.Records = bests.Update(&run)
		night.Runs = append(night.Runs, run)
	}
	if got, want := night.BrokenRecords(), (Bests{{Record{"knight", "kills", 20, 10}, "since-removed", "2"}}); !slices.Equal(got, want) {
		t.Errorf("the night broke %v, want %v", got, want)
	}
	if rows := bests.Rows(data.BuiltIn()); !slices.Equal(rows, []BestsRow{{"moor", "knight"}, {"since-removed", "knight"}}) {
		t.Errorf("the rows are %v", rows)
	}
}

func TestASwarmSetsEveryBestButKills(t *testing.T) {
	var bests Bests
	run := runOf("a", 0, localPlayer(PlayerResult{Kills: 50_000, Level: 30}))
	run.Paid, run.Swarm = true, true
	bests.Update(&run)
	if kills, level := bests.Get("moor", "knight", "kills"), bests.Get("moor", "knight", "level"); kills.Value != 0 || level.Value != 30 {
		t.Errorf("the bests are %+v", bests)
	}
}

func TestFriendsCountOnlySharedRuns(t *testing.T) {
	local, bo := localPlayer(PlayerResult{}), namedPlayer("Bo", PlayerResult{Rescues: 1})
	won := runOf("c", 48*hour, local, bo, namedPlayer("Bot", PlayerResult{Bot: true}))
	won.Outcome, won.Seconds, won.Players[1].Name = Cleared, 1200, "Bob"
	friends := Friends([]Night{nightOf(runOf("a", 0, bo, namedPlayer("Cy", PlayerResult{})), runOf("b", 0, local, bo)), nightOf(won)})
	if len(friends) != 1 {
		t.Fatalf("the friends are %+v, want one", friends)
	}
	f := friends[0]
	if f.Latest.Name != "Bob" || f.Nights != 2 || f.Runs != 2 || f.Clears != 1 || f.Rescues != 2 || f.LongestRun != 1200 || f.Seconds != 1500 {
		t.Errorf("the friend is %+v", f)
	}
}

func TestOneShortSoloRunGetsNoRecap(t *testing.T) {
	local, bo := localPlayer(PlayerResult{}), namedPlayer("Bo", PlayerResult{})
	long := runOf("a", 0, local)
	long.Seconds = 900
	for i, c := range []struct {
		night Night
		want  bool
	}{
		{nightOf(), false}, {nightOf(runOf("a", 0, local)), false}, {nightOf(runOf("a", 0, bo), runOf("b", 0, bo)), false},
		{nightOf(long), true}, {nightOf(runOf("a", 0, local, bo)), true}, {nightOf(runOf("a", 0, local), runOf("b", 0, local)), true},
	} {
		if got := c.night.IsLongEnoughForRecap(); got != c.want {
			t.Errorf("night %d gave %v", i, got)
		}
	}
}

func TestASessionLogDatesItsRunsAndOmitsEarlierDays(t *testing.T) {
	const hours = hour * fixed.Second
	w := world.New(data.BuiltIn(), world.Settings{})
	for _, began := range []fixed.Ticks{hours, 24 * hours, 25 * hours} {
		w.Results = append(w.Results, world.MatchResult{Stamp: 7<<32 | uint64(began), Outcome: world.Wiped})
	}
	w.Tick = 26 * hours
	var sessionRuns SessionLog
	sessionRuns.CopyFrom(1, w, world.Key{}, 100*hour)
	if runs := sessionRuns.CurrentNight().Runs; len(runs) != 2 || runs[0].StartTime != 98*hour || runs[1].StartTime != 99*hour {
		t.Errorf("the runs are %+v, want those of two hours and one hour ago", runs)
	}
}

func TestAStoredNightHasOnlySeatsAndTeamsThatExist(t *testing.T) {
	for _, c := range []struct {
		player PlayerResult
		valid  bool
	}{{PlayerResult{Seat: 7, Team: 7}, true}, {PlayerResult{Seat: 8}, false}, {PlayerResult{Team: 8}, false}} {
		n := nightOf(runOf("a", 0, localPlayer(c.player)))
		if err := n.Check(); (err == nil) != c.valid {
			t.Errorf("seat %d on team %d gave %v", c.player.Seat, c.player.Team, err)
		}
	}
}

func TestAnInvalidNightIsRefusedWithItsReason(t *testing.T) {
	for want, damage := range map[msg.ID]func(*Night){
		"history.invalid_run_count": func(n *Night) { n.Runs = nil },
		"history.invalid_id":        func(n *Night) { n.Runs[0].ID = "" },
		"history.invalid_size":      func(n *Night) { n.Runs[0].Scores = make([]int32, data.MaxSeats+1) },
		"history.invalid_seat":      func(n *Night) { n.Runs[0].Players[0].Seat = data.MaxSeats },
		world.ErrEmptyName:          func(n *Night) { n.Runs[0].Players[0].Name = "" },
	} {
		n := nightOf(runOf("a", 0, localPlayer(PlayerResult{})))
		damage(&n)
		if err := n.Check(); !errors.Is(err, want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAStoredNightMayHaveAnInvisibleName(t *testing.T) {
	n := nightOf(runOf("a", 0, localPlayer(PlayerResult{})))
	n.Runs[0].Players[0].Name = "\u3164"
	if err := n.Check(); err != nil {
		t.Error(err)
	}
}
