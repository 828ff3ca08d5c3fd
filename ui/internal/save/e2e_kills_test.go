//go:build e2e

package save

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"altair/ui/internal/i18n"
)

const childHome = "ALTAIR_TEST_CHILD_HOME"

// TestKillsDuringSavesLoseNothingThatWasSaved runs itself as the child process, which only saves.
func TestKillsDuringSavesLoseNothingThatWasSaved(t *testing.T) {
	if folder := os.Getenv(childHome); folder != "" {
		saveUntilKilled(Folder(folder))
	}
	const workers, killsEach = 4, 50
	test := t.Name()
	for worker := range workers {
		t.Run(strconv.Itoa(worker), func(t *testing.T) {
			t.Parallel()
			folder, midWrite := Folder(t.TempDir()), 0
			first := claimPlayer(t, folder)
			first.Release()
			for range killsEach {
				promised := killChild(t, test, folder)
				if temporary, _ := filepath.Glob(folder.path(".tmp-profile.toml*")); len(temporary) > 0 {
					midWrite++
				}
				p := folder.ClaimPlayer()
				if p.Release(); p.Notice().ID != "" || p.Progress().Coins < promised || !p.Identity().Equal(first.Identity()) {
					t.Fatalf("%d coins of %d, with the notice %q", p.Progress().Coins, promised, i18n.Text(p.Notice()))
				}
			}
			t.Logf("%d of %d kills came in the middle of a write", midWrite, killsEach)
			if files, _ := os.ReadDir(string(folder)); midWrite == 0 || len(files) != 3 {
				t.Errorf("left %v", files)
			}
		})
	}
}

func saveUntilKilled(folder Folder) {
	p, session := folder.ClaimPlayer(), rand.Uint64()
	for coins := int32(1); ; coins++ {
		earnCoins(p, session, coins)
		p.saveAndReport()
		fmt.Println(p.Progress().Coins)
	}
}

// killChild returns the last coin count that the child had saved.
func killChild(t *testing.T, test string, folder Folder) (promised int64) {
	child := exec.Command(os.Args[0], "-test.run=^"+test+"$", "-test.timeout=1m")
	child.Env = append(os.Environ(), childHome+"="+string(folder))
	output, err := child.StdoutPipe()
	must(t, err)
	must(t, child.Start())
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if promised == 0 {
			time.AfterFunc(rand.N(10*time.Millisecond), func() { _ = child.Process.Kill() })
		}
		promised, err = strconv.ParseInt(lines.Text(), 10, 64)
		must(t, err)
	}
	if _ = child.Wait(); promised == 0 {
		t.Fatalf("the child saved nothing: %v", child.ProcessState)
	}
	return promised
}
