import java.util.ArrayList;

public class MultiplayerDiceGame {
    public static void main(String[] args) {
        int rounds = DiceGame.askNumber("How many rounds?");
        ArrayList<Player> players = initialize();
        for (int round = 0; round < rounds; round++) takeTurn(players);
        for (Player winner : getWinners(players)) {
            System.out.println("The winner is " + winner.getName() + " with " + winner.getScore() + " points");
        }
    }

    private static ArrayList<Player> initialize() {
        int count = DiceGame.askNumber("How many players?");
        int dice = DiceGame.askNumber("How many dice each?");
        int sides = DiceGame.askNumber("How many sides?");
        ArrayList<Player> players = new ArrayList<>();
        while (players.size() < count) {
            Player player = new Player(DiceGame.ask("Name?"));
            for (int die = 0; die < dice; die++) player.addDie(sides);
            players.add(player);
        }
        return players;
    }

    private static void takeTurn(ArrayList<Player> players) {
        for (Player player : players) {
            player.rollDice();
            player.setScore(player.getScore() + player.getDieValue());
            System.out.println(player.getName() + " rolled " + player.getDieValue());
        }
    }

    private static ArrayList<Player> getWinners(ArrayList<Player> players) {
        Player best = players.get(0);
        for (Player player : players) {
            if (player.getScore() > best.getScore()) best = player;
        }
        ArrayList<Player> winners = new ArrayList<>();
        winners.add(best);
        return winners;
    }
}
