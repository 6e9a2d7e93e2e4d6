class Solution {
    public List<List<Integer>> zeroTriples(int[] nums) {
        Arrays.sort(nums);
        Set<List<Integer>> found = new HashSet<>();
        for (int i = 0; i < nums.length; i++)
            for (int low = i + 1, high = nums.length - 1; low < high; ) {
                int sum = nums[i] + nums[low] + nums[high];
                if (sum == 0) found.add(Arrays.asList(nums[i], nums[low], nums[high]));
                if (sum <= 0) low++; else high--;
            }
        return new ArrayList<>(found);
    }
}
