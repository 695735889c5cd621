import { expect, SMALL_STUDY, test } from './workstation';

test('growing bars are off until given a count, and then add their columns', async ({ start }) => {
  const { page, stage, settings, field, enter, current } = await start(SMALL_STUDY);
  await stage('Features').click();
  await settings.getByText('Advanced').click();
  await expect(field('Count').getByRole('textbox')).toHaveValue('0');
  await enter('Count', '3');
  await current('Features');
  await expect(page.getByText('growing_return_2').first()).toBeAttached();
});
