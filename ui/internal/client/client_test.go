package client

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/serverlist"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/net/voice"
	"altair/ui/internal/config"
	"altair/ui/internal/save"
)

func newOptions(t *testing.T) Options {
	rules := data.BuiltIn()
	return Options{Folder: save.Folder(t.TempDir()), Game: sessionrunner.Options{Rules: rules, Settings: world.DefaultSettings(rules, 0)}}
}

func open(t *testing.T, options Options) *Client {
	c := Open(options)
	t.Cleanup(c.Close)
	return c
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// updateUntil stands in for the window's ticks.
func updateUntil(c *Client, done func() bool) {
	for c.Update(time.Now()); !done(); c.Update(time.Now()) {
		time.Sleep(time.Millisecond)
	}
}

func awaitPhase(c *Client, phase Phase) *Session {
	updateUntil(c, func() bool { return c.Phase() == phase })
	return c.Session()
}

func play(t *testing.T, c *Client) *Session {
	t.Helper()
	must(t, c.Play())
	return awaitPhase(c, InRun)
}

// endRun goes straight to the lobby.
func endRun(s *Session) {
	s.game.WithConfirmedWorld(func(w *world.World) { w.Run.Outcome = world.Wiped })
	awaitPhase(s.client, InLobby)
}

func classID(t *testing.T, key string) data.ClassID {
	id, err := data.BuiltIn().FindClass(key)
	must(t, err)
	return id
}

func TestThePhaseFollowsAGameFromTheTitleAndBack(t *testing.T) {
	c := open(t, newOptions(t))
	c.ExitNotice = msg.New(save.Crashed)
	if must(t, c.Play()); c.Phase() != Connecting || !c.ExitNotice.IsZero() {
		t.Errorf("after Play, the phase is %d and the notice is %q", c.Phase(), c.ExitNotice)
	}
	first := awaitPhase(c, InRun)
	if first.Leave(); c.Phase() != LeftRun || !first.HasEnded() {
		t.Errorf("leaving a run gave phase %d", c.Phase())
	}
	must(t, first.Retry())
	second := awaitPhase(c, InRun)
	endRun(second)
	if second.Leave(); second == first || c.Phase() != AtTitle || c.Session() != nil {
		t.Errorf("leaving the lobby gave phase %d", c.Phase())
	}
	if c.Quit(); c.Phase() != Quitting {
		t.Errorf("Quit gave phase %d", c.Phase())
	}
}

func TestAFailureCanBeRetriedUnlessThatIsSureToFail(t *testing.T) {
	for reason, want := range map[session.EndReason]bool{session.Full: true, session.Banned: false, session.NeedsCode: false} {
		c := open(t, newOptions(t))
		must(t, c.Play())
		s := c.Session()
		s.Status.EndReason = reason
		s.Status.Failure = sessionrunner.FailureFromStatus(s.Status)
		if s.Leave(); c.Phase() != Failed || s.CanRetry() != want {
			t.Errorf("ending %v: the phase is %d, and CanRetry is %t", reason, c.Phase(), s.CanRetry())
		}
	}
}

func TestOnlyAJoinByAddressAloneAsksForTheCode(t *testing.T) {
	const address = "localhost:7000"
	for target, want := range map[signalling.JoinTarget]bool{
		{Address: address}: true, {Address: address, Code: signalling.NewInviteCode()}: false, {Code: signalling.NewInviteCode()}: false,
	} {
		s := Session{request: request{target: target}, Status: sessionrunner.Status{Failure: &sessionrunner.Failure{Reason: sessionrunner.Locked}}}
		if s.needsCode() != want {
			t.Errorf("%+v: needsCode is %t", target, !want)
		}
		if s.Status.EndReason = session.Locked; s.needsCode() {
			t.Errorf("%+v: a code would not open a locked lobby", target)
		}
	}
}

func TestBadInputStartsNothing(t *testing.T) {
	c := open(t, newOptions(t))
	if err := c.JoinCodeOrAddress("ABCDE"); err == nil {
		t.Error("a mistyped code was accepted")
	}
	if c.Name = " "; c.Play() == nil || c.Phase() != AtTitle {
		t.Error("a game started with no name")
	}
}

func TestTheNameAndClassOfAGameAreRemembered(t *testing.T) {
	options := newOptions(t)
	c := open(t, options)
	c.Name, c.Class = "Ann", classID(t, "ranger")
	must(t, c.Play())
	c.QuitAndWait()
	if s := options.Folder.SettingsFile().Load(); s.Name != "Ann" || s.Class != "ranger" {
		t.Errorf("the settings are %+v", s)
	}
}

func TestAnImportBringsItsName(t *testing.T) {
	options := newOptions(t)
	options.Name = world.Name{'A', 'n', 'n'}
	c := open(t, options)
	must(t, c.Player.Profile.Import("../save/testdata/export-v3.toml"))
	if c.ReloadProfile(); c.Name != "Keen Badger" {
		t.Errorf("the name is %q", c.Name)
	}
}

func TestARestartAfterACrashOffersTheSession(t *testing.T) {
	options, code := newOptions(t), signalling.NewInviteCode()
	crashed := options.Folder.ClaimPlayer()
	crashed.SaveRejoinCode(code, time.Now())
	crashed.Release()

	c := open(t, options)
	play(t, c) // a run alone does not use up the offer
	c.QuitAndWait()
	if offered, ok := c.RejoinCode(); !ok || offered != code {
		t.Errorf("offered %v, want %v", offered, code)
	}
}

func TestPracticePaysNothingAndDoesNotAffectLaterRuns(t *testing.T) {
	c := open(t, newOptions(t))
	settings := c.GameSettings()
	settings.Bots, settings.DoubleTime = true, true
	must(t, c.Practise(settings, classID(t, "necromancer")))
	if w := awaitPhase(c, InRun).World(); w.PaysCoins() || !w.Run.DoubleTime || w.SubstituteBots().Count() != 3 {
		t.Errorf("the run's settings are %+v", w.Run.Settings)
	}
	if usual := c.GameSettings(); usual.IsPractice() || usual.Bots {
		t.Errorf("the usual settings became %+v", usual)
	}
	if settings.StartAt = 30 * fixed.Minute; c.Practise(settings, 0) == nil {
		t.Error("practice began after the night's end")
	}
}

func TestUpgradesApplyAndCoinsAreBankedWithoutUpdates(t *testing.T) {
	options := newOptions(t)
	veteran := "version = 3\nkey = '" + strings.Repeat("7", 64) + "'\ncoins = 40\n[upgrades]\nmight = 2\n[end]"
	must(t, os.WriteFile(filepath.Join(string(options.Folder), "profile.toml"), []byte(veteran), 0o600))
	c := open(t, options)
	s, before := play(t, c), c.Player.Progress()
	if got := s.World().Seats[0].Upgrades; got != before.WorldUpgrades(c.Rules) || got == (world.Upgrades{}) {
		t.Errorf("the seat's upgrades are %v", got)
	}
	s.game.WithConfirmedWorld(func(w *world.World) { w.Heroes[0].Earnings.Collected = 30 })
	for c.Player.Progress().Coins < 70 { // as if the window were stuck
		time.Sleep(time.Millisecond)
	}
	s.game.WithConfirmedWorld(func(w *world.World) { w.Heroes[0].Earnings.Collected = 60 })
	c.QuitAndWait()
	if after := c.Player.Progress(); after.PaymentFor(s.RunID()).Coins != 60 || after.Coins != 100 {
		t.Errorf("banked %+v", after)
	}
}

func TestAPurchaseIsSentToTheLobbyAtOnce(t *testing.T) {
	c := open(t, newOptions(t))
	s := play(t, c)
	endRun(s)
	c.Player.UpdateProgress(func(p *profile.Progress) {
		p.Coins = 10_000
		p.BuyUpgrade(&c.Rules.Upgrades[0])
	})
	progress := c.Player.Progress()
	bought := progress.WorldUpgrades(c.Rules)
	if c.Player.recorder.upgrades.shouldSend(bought, world.Upgrades{}, c.now) {
		t.Error("the purchase was left for the recorder to send")
	}
	updateUntil(c, func() bool { return s.World().Seats[0].Upgrades == bought })
}

func TestNewUpgradesAreSentAtOnceAndResentUntilApplied(t *testing.T) {
	var none, bought, more world.Upgrades
	bought.UpgradeLevels[0], more.UpgradeLevels[0] = 1, 2
	var resender upgradeResender
	now := time.Now()
	for _, step := range []struct {
		name           string
		after          time.Duration
		earned, seated world.Upgrades
		want           bool
	}{
		{"nothing bought", 0, none, none, false},
		{"a purchase", recordInterval, bought, none, true},
		{"on its way", recordInterval, bought, none, false},
		{"lost", resendInterval, bought, none, true},
		{"another purchase", recordInterval, more, none, true},
		{"applied", resendInterval, more, more, false},
		{"a refund", recordInterval, none, more, true},
	} {
		if now = now.Add(step.after); resender.shouldSend(step.earned, step.seated, now) != step.want {
			t.Errorf("%s: shouldSend is not %v", step.name, step.want)
		}
	}
}

func TestLockedClassesAndTiersAreRefused(t *testing.T) {
	c, locked := open(t, newOptions(t)), classID(t, "necromancer")
	must(t, c.CheckUnlocks())
	if err := c.PlayCustom(c.GameSettings(), locked); !errors.Is(err, msg.ID("client.pick_another_class")) {
		t.Errorf("PlayCustom gave %v", err)
	}
	if c.Tier = 1; !errors.Is(c.CheckUnlocks(), msg.ID("client.tier_locked")) {
		t.Errorf("a locked tier gave %v", c.CheckUnlocks())
	}
	if c.Class, c.Tier = locked, 0; !errors.Is(c.CheckUnlocks(), msg.ID("client.class_locked")) {
		t.Errorf("a locked class gave %v", c.CheckUnlocks())
	}
	if class := play(t, c).World().Seats[0].Class; class != 0 {
		t.Errorf("Play used class %d", class)
	}
}

func TestEditedRulesChangeNoPrice(t *testing.T) {
	edited, err := data.Load([]data.File{{Name: "classes.toml", Text: "[necromancer]\nunlock = { price = 7 }"}})
	must(t, err)
	player := open(t, newOptions(t)).Player
	locks := player.LockedClasses(edited)
	_, isFirstLocked := locks[0]
	if _, isEditedLocked := locks[classID(t, "necromancer")]; isFirstLocked || !isEditedLocked || !reflect.DeepEqual(locks, player.LockedClasses(data.BuiltIn())) {
		t.Errorf("a new player's locks are %v", locks)
	}
}

func TestALentClassIsTakenBackWhenTheLobbyStopsLendingIt(t *testing.T) {
	c, lent := open(t, newOptions(t)), classID(t, "necromancer")
	must(t, c.Practise(c.GameSettings(), lent))
	s := awaitPhase(c, InRun)
	if endRun(s); c.Player.Class(s.World()) != lent || c.Player.LockedClassesInLobby(s.World()) != nil {
		t.Fatal("a practice lobby does not allow the locked class")
	}
	c.Player.Send(world.Command{Kind: world.Configure, Settings: c.GameSettings()})
	updateUntil(c, func() bool { return s.World().Seats[0].Class != lent })
	if class := s.World().Seats[0].Class; !c.Player.CanPlay(c.Rules, &s.World().Settings, class) || c.Class != class {
		t.Errorf("the seat has class %d, and the next game %d", class, c.Class)
	}
}

func freeNumbers(s *Session) (numbers []int) {
	for _, saved := range s.AvailableSavedPlayers() {
		numbers = append(numbers, saved.Number)
	}
	return numbers
}

func addSeated(c *Client) *Player {
	p := c.AddCouchPlayer(FirstFree)
	updateUntil(c, func() bool { return p.Seated })
	return p
}

func TestEachCouchPlayerIsASavedPlayerOfTheirOwn(t *testing.T) {
	const coins = 7
	c := open(t, newOptions(t))
	s := play(t, c)
	second := addSeated(c)
	if name := s.World().Seats[second.Seat].Name; name != second.Profile.SavedName() || !slices.Equal(freeNumbers(s), []int{3}) {
		t.Errorf("the seat is %s's, and %v are free", name, freeNumbers(s))
	}

	twin := c.AddCouchPlayer(second.SavedNumber())
	if c.Update(time.Now().Add(2 * releaseTimeout)); !twin.HasLeft() || len(s.Refusals) != 1 || twin.SavedNumber() != FirstFree {
		t.Errorf("adding them again gave %v", s.Refusals)
	}

	s.game.WithConfirmedWorld(func(w *world.World) { w.Heroes[second.Seat].Earnings.Collected = coins })
	second.Leave()
	updateUntil(c, func() bool { return slices.Contains(freeNumbers(s), second.SavedNumber()) })
	if saved := s.AvailableSavedPlayers()[0]; saved.Coins < coins || c.Player.Progress().Coins >= coins {
		t.Errorf("they saved %+v, and the first player has %d coins", saved, c.Player.Progress().Coins)
	}
}

func TestCouchPlayersFollowIntoTheNextGameButNotToTheTitle(t *testing.T) {
	c := open(t, newOptions(t))
	s := play(t, c)
	second := addSeated(c)
	name := world.Name{'B', 'o'}
	second.Rename(name)
	updateUntil(c, func() bool { return second.Seated })

	s.Leave()
	must(t, s.Retry())
	updateUntil(c, func() bool { return second.Seated })
	if got := c.Session().World().Seats[second.Seat].Name; got != name || second.SavedNumber() != 2 {
		t.Errorf("saved player %d came back as %s", second.SavedNumber(), got)
	}
	if c.ReturnToTitle(); !second.HasLeft() {
		t.Error("they are still there at the title")
	}
}

func TestTheVoiceFlagIsSavedOnlyIfChosenInTheWindow(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*Client)
		want   voice.Mode
	}{
		"another setting": {func(c *Client) { c.ChangeSettings(func(s *config.Settings) { s.HideCode = true }) }, voice.OpenMic},
		"the voice mode":  {func(c *Client) { c.SetVoiceMode(voice.PushToTalk) }, voice.PushToTalk},
	} {
		options := newOptions(t)
		options.Voice = new(voice.OpenMic)
		c := Open(options)
		test.change(c)
		c.Close()
		saved := options.Folder.SettingsFile().Load()
		if c.VoiceMode() != test.want || saved.Voice == voice.OpenMic || saved.Voice != c.Settings.Voice || saved.HideCode != c.Settings.HideCode {
			t.Errorf("after changing %s, the mode is %v and the file has %+v", name, c.VoiceMode(), saved)
		}
	}
}

func TestServicesFollowTheSettingsUnlessOverridden(t *testing.T) {
	brokers := []string{"tcp://localhost:1883"}
	for override, want := range map[*serverlist.Services][]string{nil: brokers, {}: nil} {
		options := newOptions(t)
		options.Services = override
		c := open(t, options)
		if c.ChangeSettings(func(s *config.Settings) { s.Brokers = brokers }); !slices.Equal(c.Services().Brokers, want) {
			t.Errorf("with override %v, the services are %+v", override, c.Services())
		}
	}
}
