import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        int[] piles = {5, 3, 4, 5};
        long[][] f = new long[4][4];
        for (int r = 0; r < 4; r++) {
            f[r][r] = piles[r];
            for (int l = r - 1; l >= 0; l--) {
                long takeLeft = piles[l] - f[l + 1][r];
                long takeRight = piles[r] - f[l][r - 1];
                f[l][r] = Math.max(takeLeft, takeRight);
            }
        }
        for (int l = 0; l < 4; l++) {
            String line = Arrays.toString(Arrays.copyOfRange(f[l], l, 4));
            System.out.println("l = " + l + ", r from " + l + ": " + line);
        }
    }
}
