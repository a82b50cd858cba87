/**
 * Publishes the site that the job `build` uploaded. It is a job of its own, so that the one which runs the project's
 * code never gets these permissions. Only an artifact that `site: public` made has such a name.
 */
export const PAGES_JOB = `
  pages:
    needs: build
    if: \${{ !cancelled() && startsWith(needs.build.outputs.site, 'dbt-ts-public-site') }}
    permissions:
      pages: write # to publish the site
      id-token: write # to show Pages where it comes from
    runs-on: ubuntu-latest
    environment: github-pages
    concurrency: dbt-ts-pages
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: \${{ needs.build.outputs.site }}
          path: site
      # Each attempt needs a name of its own, since Pages refuses a run with two artifacts of one name.
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: pages-\${{ github.run_attempt }}
          path: site
      - uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
        with:
          artifact_name: pages-\${{ github.run_attempt }}`;
