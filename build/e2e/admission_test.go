//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestTwoWindowsFinishARunAfterAskingOnTheLAN(t *testing.T) {
	ann := openWindow(t, "Ann", "--rules", writeRules(t, map[string]string{"modes/survival.toml": "time_limit = 5\novertime = 0"}))
	bob := openWindow(t, "Bob")
	ann.moveFocusTo("Host")
	ann.press("Return")
	ann.awaitLog("screen name=lobby")

	bob.moveFocusTo("Join")
	bob.press("Return")
	bob.awaitLog("screen name=join")
	bob.awaitLog("focus label=Ann", "Down")
	bob.press("Return")
	ann.awaitLog("request name=Bob")
	if playFor(2*time.Second, ann.process); ann.status().hasPlayer("Bob") {
		t.Fatal("a stranger was seated before the leader answered")
	}
	ann.press("g")
	bob.awaitLog("screen name=lobby")

	readyAndStart(ann, bob)
	ann.awaitLog("screen name=results")
	bob.awaitLog("screen name=results")
}

func TestACopyOfAHomeIsOfferedANewIdentityInTheWindow(t *testing.T) {
	p := newLANParty(t)
	host := p.host()
	copied := startWindow(t, launchOptions{name: "Bob", home: copyOfHome(host), args: []string{"join", p.lobby.Code, "--lan", "--status", "50ms"}})
	copied.awaitLog("screen name=failure")
	copied.moveFocusTo(`"New identity"`)
	copied.press("Return")
	if seated := copied.awaitSeat(); !seated.hasPlayer(host.name) {
		t.Errorf("the lobby has %+v", seated.Players)
	}
}

// copyOfHome copies a process's home folder, as a player might for a friend.
func copyOfHome(of *process) string {
	copied := filepath.Join(of.tb.TempDir(), "home")
	must(of.tb, os.CopyFS(copied, os.DirFS(of.home)))
	return copied
}

func TestACopiedHomeFolderIsDetectedAndJoinsWithANewIdentity(t *testing.T) {
	p := newLANParty(t)
	host, first := p.host(), p.join(1)
	first.awaitSeat()
	for n, original := range []*process{host, first} {
		second := p.launchOptions(2+n, "join", p.lobby.Code)
		second.home = copyOfHome(original)
		refused := startProcess(t, second)
		if failure := refused.await(refused.started, "it reports an error", isEvent("error")); failure.Reason != "duplicate" || refused.exitCode() != 1 {
			t.Fatalf("a copy of %s ended for reason %q: %s", original.name, failure.Reason, failure.Message)
		}
		must(t, exec.Command(executable, "profile", "new-identity", "--home", second.home).Run())
		if seated := startProcess(t, second).awaitSeat(); !seated.hasPlayer(original.name) {
			t.Errorf("the lobby has %+v", seated.Players)
		}
	}
}
